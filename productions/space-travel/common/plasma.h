// Sheets of glowing plasma, for the warp's tunnel and the wormhole. Call
// scene_use(load, &plasma_part), and include "common/plasma.glsl".
#pragma once

#include <orrery/scene.h>

extern const scene_desc plasma_part;

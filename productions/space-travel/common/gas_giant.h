// The weather of a gas giant, baked once. Shaders read it with "common/gas_giant.glsl".
#pragma once

#include <orrery/scene.h>

extern const scene_desc part_gas_giant;

// The C that stands behind a shader scene which includes kit/shot.glsl, kit/with_wires.glsl or
// kit/with_flock.glsl. It asks that shader where things are and how they are lit.
#pragma once

#include <orrery/frame.h>

extern const scene_desc rigged_scene;

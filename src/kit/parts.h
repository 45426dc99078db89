// The kit's shared bakes. A shader gets one by including the file in shaders/kit/ of the same name.
#pragma once

#include <orrery/frame.h>

extern const scene_desc font_part, noise_volume_part, sky_part;

// These bake nothing. They say what a shader scene wants of engine/rig.h.
extern const scene_desc shot_part, with_wires_part, with_flock_part;

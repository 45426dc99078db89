// The camera of the credits: one unbroken move that finds a new angle on each figure, and comes to
// rest where the intro's begins.
#pragma once

#include <orrery/scene.h>

camera_pose shots_camera(const scene_frame *f);

// How far ahead the lens is focused (x), and the width of its aperture (y).
vec2s shots_lens(const scene_frame *f);

// 1 until the last figure, during which it falls to 0 and leaves the night of the intro.
float shots_house_lights(const scene_frame *f);

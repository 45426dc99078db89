// How fine detail may be. It follows the frame, so that a pass of any size draws the same shapes.
#pragma once
#include "kit/camera.glsl"

// The angle that one pixel of the frame covers.
float detail_angle() { return camera_pixel_angle() * resolution.y / frame_size.y; }

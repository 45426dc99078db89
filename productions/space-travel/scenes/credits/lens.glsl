// A thin lens, which blurs what is out of focus.
#pragma once
#include "kit/camera.glsl"

uniform vec2 lens; // How far ahead it is focused, and the width of its aperture.

// The angle that a pixel takes in of something `range` away.
float lens_blur(float range) {
    return length(vec2(camera_pixel_angle(), 2.0 * lens.y * (1.0 / lens.x - 1.0 / range)));
}

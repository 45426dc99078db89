// The star, which may have been drawn smaller, at full size. Premultiplied.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

uniform sampler2D star;

vec4 star_at(vec2 pixel) { return textureLod(star, pixel / resolution, 0.0); }

// The eye takes a moment to recover from hyperspace.
vec3 dazzle(vec2 pixel) {
    return vec3(9.0, 1.6, 0.05) * exp(-min(4.5 * beat, 40.0)) /
           (1.0 + 2.0 * length_sq(screen_point(pixel)));
}

// Reads the pictures of the clouds.
#pragma once
#include "lib/maths.glsl"

uniform sampler2D cloud_picture; // Premultiplied light, and opacity.
uniform sampler2D cloud_ranges;  // Distance from the eye, premultiplied likewise.

float cloud_range(vec2 uv, float opacity) {
    return textureLod(cloud_ranges, uv, 0.0).r / (opacity + 1e-4);
}

// The optical depth of the clouds before a star that is `range` away.
float clouds_before(vec2 uv, float range) {
    float opacity = textureLod(cloud_picture, uv, 0.0).a;
    float behind = ease(0.35, 0.85, range / (cloud_range(uv, opacity) + 1e-4));
    return -1.5 * log(1.001 - min(opacity, 1.0) * behind);
}

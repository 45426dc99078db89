// Reads the small picture of what the clouds hide.
#pragma once
#include "lib/maths.glsl"

uniform sampler2D cloud_cover; // In a, their opacity. In r, their distance, premultiplied by that.

// The optical depth of the clouds before a star that is `range` away.
float clouds_before(vec2 uv, float range) {
    vec2 cover = textureLod(cloud_cover, uv, 0.0).ra;
    float behind = ease(0.35, 0.85, range * cover.y / (cover.x + 1e-6));
    return -1.5 * log(1.001 - min(cover.y, 1.0) * behind);
}

// The map of the sky's glow. It is a stereographic view of the half behind the hole, which the
// other half mirrors.
#pragma once
#include "lib/maths.glsl"

const float BACKDROP_PEAK = 0.6; // The map holds the root of the glow's share of this.

vec2 backdrop_uv(vec3 dir) { return 0.5 + 0.49 * dir.xy / (1.0 + abs(dir.z)); }

vec3 backdrop_direction(vec2 uv) {
    vec2 plane = (uv - 0.5) / 0.49;
    return vec3(2.0 * plane, 1.0 - length_sq(plane)) / (1.0 + length_sq(plane));
}

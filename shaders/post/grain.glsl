#pragma once

#include "lib/hash.glsl"

uniform float grain = 0.012; // [0, 0.25] Film grain, which also dithers away banding

// Two dice make a triangular distribution. Grain is weakest in the blacks, to keep them black.
vec3 with_grain(vec3 color, vec2 pixel) {
    uint place = uint(int(pixel.x) + 16411 * int(pixel.y));
    vec3 dice = hash_unit3(place, uint(int(time * 240.0 + 0.5)));
    return color + (dice.x - dice.y) * grain * min(0.25 + 3.0 * color.g, 1.0);
}

#pragma once

#include "lib/hash.glsl"

flat in float grain_gain;
flat in uint grain_seed;

// Two dice make a triangular distribution. Grain is weakest in the blacks, to keep them black.
vec3 with_grain(vec3 color) {
    int bits = int(hash_pcg(uint(int(gl_FragCoord.x) + 16411 * int(gl_FragCoord.y)) + grain_seed));
    float dice = float((bits & 1023) - (bits >> 10 & 1023)) / 1024.0;
    return color + dice * grain_gain * min(0.25 + 3.0 * color.g, 1.0);
}

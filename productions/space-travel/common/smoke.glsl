// A fractal with the look of gas and dust between the stars.
#pragma once
#include "lib/noise.glsl"

// Two fields, mostly within +-0.5. Each octave is carried along by all the larger ones, which draws
// it out into curls and threads, as turbulence does.
vec2 smoke(vec2 p, int octaves) {
    const mat2 NEXT_OCTAVE = mat2(1.58, 1.17, -1.17, 1.58);
    vec2 sum = vec2(0.0);
    float amplitude = 0.8;
    for (int i = 0; i < octaves; i++, amplitude *= 0.64) {
        vec2 eddy = vec2(noise_value(p), noise_value(p.yx + 19.5)) - 0.5;
        sum += amplitude * eddy;
        p = NEXT_OCTAVE * (p + 0.55 * vec2(eddy.y, -eddy.x)) + 5.3;
    }
    return sum;
}

// The same in space, with three fields.
vec3 smoke(vec3 p, int octaves) {
    const mat3 NEXT_OCTAVE = mat3(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) * (1.97 / 3.0);
    vec3 sum = vec3(0.0);
    float amplitude = 0.8;
    for (int i = 0; i < octaves; i++, amplitude *= 0.64) {
        vec3 eddy = vec3(noise_value(p), noise_value(p + 19.5), noise_value(p + 41.3)) - 0.5;
        sum += amplitude * eddy;
        p = NEXT_OCTAVE * (p + 0.55 * eddy.yzx) + 5.3;
    }
    return sum;
}

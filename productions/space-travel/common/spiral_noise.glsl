// The noise that the galaxy's disc and its clouds are painted with.
#pragma once
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// Fractal noise in about [-1, 1], whose fine octaves keep `roughness` of the one before.
float clouds(vec2 p, int octaves, float roughness) {
    float sum = 0.0, amplitude = 1.0;
    for (int i = 0; i < octaves; i++, amplitude *= roughness) {
        sum += amplitude * (noise_value(p) - 0.5);
        p = mat2(1.5, 1.3, -1.3, 1.5) * p + 7.7;
    }
    return sum;
}

float gaussian(float x, float width) { return exp(-square(x / width)); }

// A web of threads: where a noise crosses zero, broken up by `fray`.
float threads(vec2 p, float fray, float width) {
    return gaussian(clouds(p, 3, 0.5) + fray, width);
}

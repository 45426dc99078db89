// A small moon of frost and craters.
#pragma once
#include "lib/maths.glsl"
#include "lib/noise.glsl"

// One size of crater, at most one to a cell: the slope in xyz, and in w how fresh the frost is.
vec4 moon_craters(vec3 place) {
    vec3 dice = lattice_vector(floor(place));
    float radius = mix(0.14, 0.44, fract(17.0 * dice.x));
    vec3 offset = (fract(place) - mix(vec3(radius), vec3(1.0 - radius), dice)) / radius;
    float away = length(offset);
    float bowl = ease(0.8, 0.5, away), rim = ease(1.0, 0.75, away) - bowl;
    return vec4(offset * (1.3 * bowl - 0.6 * rim), rim - 0.4 * bowl);
}

struct MoonGround {
    vec3 albedo;
    vec3 normal;
    float sunlight; // That falls on it.
};

// Where the sphere has this `normal`, and a pixel is `pixel` of its radius wide.
MoonGround moon_ground(vec3 normal, vec3 sun, float pixel) {
    vec4 craters = vec4(0.0);
    vec3 place = 2.1 * normal + 3.3 + 0.045 * sin(13.0 * normal.yzx); // No crater is quite round.
    for (float cells = 2.1; cells < 30.0; cells *= 1.8) {
        craters += moon_craters(place) * ease(0.35, 0.1, pixel * cells) * inversesqrt(cells);
        place = 1.8 * rotate(place, vec3(0.6, 0.0, 0.8), 1.0);
    }
    vec3 tilted = normalize(normal * (1.0 + dot(craters.xyz, normal)) - craters.xyz);
    float frost = ease(0.2, 0.75, noise_fbm(2.5 * normal, 4) + 0.4 * craters.w);
    return MoonGround(mix(vec3(0.33, 0.3, 0.3), vec3(0.76, 0.78, 0.82), frost), tilted,
                      max(dot(tilted, sun), 0.0) * ease(-0.15, 0.08, dot(normal, sun)));
}

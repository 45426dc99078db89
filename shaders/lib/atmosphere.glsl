// Sunlight scattered once in a planet's air. The planet is the unit sphere centred on zero, and
// directions are unit length. Light is in the units in which white ground facing the sun is 1.
#pragma once
#include "hit.glsl"
#include "volume.glsl"

struct Air {
    float height; // Over which the gas thins by a factor of e, in radii. Earth's is 0.0013.
    vec3 gas;     // Optical depths straight up from the ground: of Rayleigh scattering,
    vec3 absorb;  // of what the gas only absorbs, as ozone does,
    float haze;   // and of grey haze, which lies lower and scatters forward.
};

const float AIR_TOP = 10.0;        // Scale heights. Above this there is nothing to see.
const float AIR_HAZE_HEIGHT = 0.5; // Of the gas's.

// How many vertical columns of a layer lie between `p` and space along `dir`. This is the Chapman
// function, as Schueler approximates it in GPU Pro 3 (2012). It is huge for a ray through the
// planet, which is what casts the planet's shadow.
float air_columns(vec3 p, vec3 dir, float height) {
    float radius = length(p), rise = dot(p, dir) / radius;
    float level = sqrt(0.5 * PI * radius / height);
    float density = exp(min((1.0 - radius) / height, 9.0));
    float outward = density * level / ((level - 1.0) * abs(rise) + 1.0);
    float lowest = radius * sqrt(max(1.0 - rise * rise, 0.0));
    return rise >= 0.0 ? outward : 2.0 * level * exp(min((1.0 - lowest) / height, 12.0)) - outward;
}

// The share of light that gets between `p` and space along `dir`.
vec3 air_through(Air air, vec3 p, vec3 dir) {
    vec3 depth = (air.gas + air.absorb) * air_columns(p, dir, air.height) +
                 air.haze * air_columns(p, dir, air.height * AIR_HAZE_HEIGHT);
    return exp(-min(depth, 60.0));
}

// The light that the air sends back along a ray, up to the ground if the ray meets it. Multiply
// what lies behind by `through`. Eight steps serve for a small planet, and 24 for a close limb.
vec3 air_scatter(Air air, vec3 origin, vec3 dir, vec3 sun, int steps, out vec3 through) {
    vec2 shell = hit_sphere(origin, dir, 1.0 + AIR_TOP * air.height);
    vec2 ground = hit_sphere(origin, dir, 1.0);
    bool lands = ground.x <= ground.y && ground.x > 0.0;
    float from = max(shell.x, 0.0), span = max((lands ? ground.x : shell.y) - from, 0.0);

    float cosine = dot(dir, sun);
    // A phase function whose mean is 1, over 4 pi, against white ground's 1 over pi.
    float gas_phase = 0.25 * 0.75 * (1.0 + cosine * cosine);
    float haze_phase = 0.25 * henyey_greenstein(cosine, 0.76);

    vec3 light = vec3(0.0);
    through = vec3(1.0);
    for (int i = 0; i < steps; i++) {
        // Steps shorten toward the ground, where the air is.
        vec2 ends = vec2(i, i + 1) / float(steps);
        ends = from + span * (lands ? ends * (2.0 - ends) : ends);
        vec3 p = origin + dir * 0.5 * (ends.x + ends.y);
        float altitude = max(length(p) - 1.0, 0.0) / air.height;
        float columns = (ends.y - ends.x) / air.height, gas = columns * exp(-altitude);
        float haze = air.haze * columns * exp(-altitude / AIR_HAZE_HEIGHT) / AIR_HAZE_HEIGHT;

        vec3 depth = (air.gas + air.absorb) * gas + haze + 1e-9, passes = exp(-depth);
        vec3 source = (air.gas * gas * gas_phase + haze * haze_phase) * air_through(air, p, sun);
        // In thin air 1 - passes is all rounding, so there the series stands in for it.
        vec3 mean = mix((1.0 - passes) / depth, 1.0 - 0.5 * depth, lessThan(depth, vec3(0.02)));
        light += through * source * mean;
        through *= passes;
    }
    return light;
}

// Paints the galaxy's thin disc from above: its light in rgb, and in a the optical depth of dust.
// Gas that enters an arm piles up as a dust lane on its inner edge, lights up as pink nurseries,
// and leaves as blue clusters; so those three lie side by side, in that order.
#include "lib/noise.glsl"
#include "lib/shape.glsl"
#include "spiral_shape.glsl"

uniform float spiral_gas;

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

// Space as differential rotation leaves it: wound by `shear`, and finer toward the core.
vec2 sheared(vec2 p, float radius, float shear) {
    return rotate(p, -shear * arm_angle(radius)) * inversesqrt(radius + 0.03);
}

// A web of threads: where a noise crosses zero, broken up by `fray`.
float threads(vec2 p, float fray, float width) {
    return gaussian(clouds(p, 3, 0.5) + fray, width);
}

// Round spots, one to a cell, of which few are large. Each is kept with the chance `crowd`.
float spots(vec2 p, float crowd, uint seed) {
    vec2 cell = floor(p);
    uint id = lattice_id(vec3(cell, 0.0));
    vec3 where = hash_unit3(id, seed);
    float size = 0.17 + 0.25 * square(hash_unit(id, seed + 1u));
    vec2 offset = p - cell - mix(vec2(size), vec2(1.0 - size), where.xy);
    return bell(length_sq(offset / size)) * saturate(4.0 * (crowd - where.z));
}

vec4 scene(vec2 pixel) {
    vec2 p = spiral_map_place(pixel / resolution);
    float radius = length(p), scale = sqrt(radius + 0.03);
    vec2 even = p / scale, drawn = sheared(p, radius, 0.3), wound = sheared(p, radius, 0.75);
    vec2 eddy = vec2(clouds(even * 16.0, 5, 0.6), clouds(even * 16.0 + 31.0, 5, 0.6));

    // `across` is the angle from the nearer arm's dust lane, positive on its outer side.
    float phase = arm_angle(radius) - atan(p.y, p.x + 1e-9);
    phase += 0.36 * clouds(wound * 3.3 + 4.0, 3, 0.5) + 0.07 * eddy.x;
    float across = mod(phase + 0.9, PI) - 0.9;
    float rim = mix(0.98, 1.42, ease(-0.5, 0.5, cos(phase - 0.6)));
    float arms = ease(rim, rim - 0.5, radius), disc = ease(1.1, 0.45, radius);
    float narrow = 1.0 / (0.75 + 0.55 * radius);

    // Dust: the two lanes, feathers that comb outward from them, and a web between the arms.
    float fray = clouds(drawn * 70.0, 4, 0.7), patches = clouds(drawn * 9.0 + 50.0, 3, 0.6);
    float lane = gaussian(across + 0.13 * eddy.y + 0.07 * fray, 0.12 * narrow) * exp(1.3 * patches);
    float feathers = threads(drawn * 12.0 + 0.35 * eddy, 0.13 * fray, 0.085);
    float web = threads(wound * 8.0 + 0.3 * eddy + 20.0, 0.14 * fray, 0.075);
    float wisps = threads(drawn * 30.0 + 0.7 * eddy + 9.0, 0.2 * fray, 0.11);
    float near_lane = gaussian(across - 0.25, 0.6) * arms;
    float dust = 2.3 * lane * arms + feathers * (1.3 * near_lane + 0.3 * disc) * exp(-patches) +
                 web * (0.8 * disc + 0.5 * near_lane) * exp(1.5 * patches) +
                 wisps * (0.22 * disc + 0.5 * near_lane);
    dust *= exp(0.9 * fray) * ease(0.004, 0.07, radius);

    // Starlight: a broad swell of old stars, and clumps of young ones.
    float outer = ease(0.08, 0.42, radius);
    float clumps = clouds(even * 13.0 + 70.0, 6, 0.78);
    float swell = gaussian(across - 0.25, 0.58 * narrow) * arms;
    float young = gaussian(across - 0.36, 0.3 * narrow) * arms * outer;
    float strays = ease(0.1, 0.6, clouds(wound * 6.0 + 90.0, 3, 0.6)) * disc * outer;
    young = (young + 0.16 * strays) * exp(1.7 * clumps);
    vec3 light = mix(vec3(1.0, 0.72, 0.5), vec3(0.4, 0.56, 0.95), outer) * swell *
                 (0.05 + 0.42 * exp(-radius / 0.3)) * exp(0.5 * clumps);
    light += vec3(0.3, 0.42, 0.7) * 0.03 * disc * outer * exp(0.6 * clumps);
    float clusters = spots(even * 170.0, 0.3 * young, 1u) + 1.6 * spots(even * 75.0, 0.15 * young, 3u);
    light += vec3(0.26, 0.52, 1.0) * (0.15 * young + 0.9 * clusters);

    // Nurseries: strings of glowing hydrogen, white-hot at the heart.
    float strings = gaussian(across - 0.16, 0.2 * narrow) * arms + 0.07 * strays;
    strings *= ease(0.05, 0.16, radius) * exp(2.4 * clouds(even * 11.0 + 13.0, 2, 0.8));
    vec2 ragged = even + 0.006 * vec2(fray, clumps);
    float knots = 2.0 * spots(ragged * 21.0, 0.42 * strings, 5u) +
                  1.3 * spots(ragged * 47.0, 0.4 * strings, 7u) +
                  spots(ragged * 110.0, 0.3 * strings, 9u);
    knots *= spiral_gas * exp(1.2 * fray);
    light *= exp(-dust * vec3(0.3, 0.45, 0.6));
    light += vec3(1.0, 0.1, 0.22) * (1.1 * knots + 0.05 * spiral_gas * strings) +
             vec3(0.1, 0.16, 0.2) * min(knots * knots, 8.0);
    return vec4(light, dust / (1.0 + 2.0 * knots));
}

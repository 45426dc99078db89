// Paints the far wall of the cavity: sheets of glowing gas, and bank upon bank of dust before them,
// each lit along the edge that faces the cluster.
#include "layout.glsl"
#include "lib/noise.glsl"
#include "wall.glsl"

const vec2 HEART = vec2(0.15, 0.27); // Where the cavity is deepest.
const int BANKS = 3;

vec3 scene(vec2 pixel) {
    vec2 p = wall_point(pixel / resolution), inward = HEART - p;
    vec2 swirl = vec2(noise_fbm(p * 5.0 + 3.0, 6), noise_fbm(p * 5.0 + 31.0, 6)) - 0.5;
    float away = length(inward * vec2(1.0, 1.12)) / 0.56;
    inward /= length(inward) + 0.02;

    float clouds = noise_fbm(p * 6.0 + 1.6 * swirl, 8);
    float sheets = 1.0 / (1.0 + 22.0 * abs(noise_fbm(p * 4.0 + 1.2 * swirl + 9.0, 7) - 0.5));
    vec3 light = gas_color(away + 0.7 * swirl.x) * (0.02 + clouds * clouds * (0.5 + 0.4 * sheets)) *
                 0.62 / (1.0 + 2.2 * away * away);

    for (int i = 0; i < BANKS; i++) {
        float bank = float(i), size = 11.0 - 2.5 * bank;
        vec2 q = p * size + 0.9 * swirl + 17.0 * bank;
        float relief = noise_fbm(q, 8), facing = relief - noise_fbm(q + 0.07 * inward, 6);
        float inside = away - 0.72 - 0.22 * bank + 1.1 * (relief - 0.5);
        float cover = ease(0.0, mix(0.3, 0.025, ease(-0.03, 0.03, facing)), inside);
        float glow = exp(-max(inside, 0.0) * 7.0) + 0.7 * exp(-max(inside, 0.0) * 36.0) + 0.1;
        vec3 dust = gas_color(0.8 + 0.13 * bank + 1.3 * inside) * glow * exp2(15.0 * facing);
        light = mix(light, dust * (0.25 - 0.05 * bank), cover * (0.6 + 0.12 * bank));
    }
    return light;
}

// Paints a tile that repeats both ways, as `Strands` in strands.glsl. It flows along y.
#include "lib/hash.glsl"
#include "lib/maths.glsl"

// Value noise in [-0.5, 0.5], with a whole number of `cells` each way across the tile.
float combed(vec2 uv, vec2 cells, float seed) {
    vec2 first = floor(uv * cells), weight = smoothstep(0.0, 1.0, uv * cells - first);
    vec2 low = mod(first + 0.5, cells), high = mod(first + 1.5, cells);
    vec4 corners = vec4(hash(vec3(low, seed)), hash(vec3(high.x, low.y, seed)),
                        hash(vec3(low.x, high.y, seed)), hash(vec3(high, seed)));
    vec2 edges = mix(corners.xz, corners.yw, weight.x);
    return mix(edges.x, edges.y, weight.y) - 0.5;
}

// Each octave is pushed aside by the larger ones, so that the strands wander and part.
float braided(vec2 uv, vec2 cells, int octaves, float roughness, float seed) {
    float sum = 0.0, amplitude = 1.0;
    for (int i = 0; i < octaves; i++, cells *= 2.0, amplitude *= roughness) {
        float octave = combed(uv + 0.173 * float(i), cells, seed + float(i));
        sum += amplitude * octave;
        uv.x += 0.5 * octave / cells.x;
    }
    return sum;
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    uv.x += 0.045 * braided(uv, vec2(4.0, 5.0), 3, 0.4, 10.0);
    float sheets = braided(uv, vec2(6.0, 3.0), 7, 0.66, 20.0);
    float ribbons = braided(uv, vec2(7.0, 3.0), 7, 0.58, 30.0);
    float fibres = braided(uv, vec2(90.0, 5.0), 3, 0.7, 40.0);

    float hairs = square(ease(0.05, 0.7, fibres + 0.35 * sheets));
    float hem = exp(-max(ribbons, 0.0) / 0.07) * ease(-0.06, 0.02, ribbons) * (0.55 + fibres);
    return vec4(ease(-0.6, 0.9, sheets + 0.2 * fibres), hairs, ease(-0.06, 0.12, ribbons), hem);
}

// Bakes a tile of the ground seen from close by: small craters, stones and grit. Heights are in
// widths of the tile.
#include "crater.glsl"
#include "lib/noise.glsl"

// Craters and stones, one of either to each of `cells` by `cells`.
float litter(vec2 uv, float cells, float stony) {
    vec2 p = uv * cells, first = floor(p - 0.5);
    float height = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 cell = first + vec2(i & 1, i >> 1);
        vec3 dice = lattice_vector(vec3(tiled_cell(cell, vec2(cells)), cells));
        vec2 offset = p - cell - mix(vec2(0.1), vec2(0.9), dice.xy);
        vec3 kind = fract(dice * 53.0 + dice.yzx * 29.0);
        float radius = mix(0.1, 0.37, square(kind.x));

        vec2 facets = abs(mat2(kind.yz + 0.7, kind.z - 1.2, kind.y + 0.6) * offset) / radius;
        float flank = max(max(facets.x, facets.y), 0.7 * (facets.x + facets.y));
        float stone = clamp(1.0 - flank, 0.0, 0.5);
        float crater = dice.z > 0.55 ? crater_height(length(offset) / radius, kind.y) : 0.0;
        height += radius * (dice.z < stony ? 1.2 * stone : crater);
    }
    return height / cells;
}

vec3 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float height = 0.0;
    for (float cells = 10.0; cells < 400.0; cells *= 3.0)
        height += 0.3 * noise_gradient_tiled(vec3(uv * cells, 0.5), cells) / cells;
    float stony = ease(-0.01, 0.01, height);
    uv += 0.25 * height;
    height += litter(uv, 7.0, 0.0) + litter(uv, 17.0, 0.2 * stony);
    height += litter(uv, 43.0, 0.45 * stony) + litter(uv, 110.0, 0.1 + 0.4 * stony);
    return vec3(height + 0.0004 * hash(pixel));
}

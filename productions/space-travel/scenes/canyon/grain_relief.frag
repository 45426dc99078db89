// The finest scale of the land, as two tiles: a cliff's height and tone, then the ground's.
// Heights are in metres.
#include "facets.glsl"

Facet tiled_facet(vec2 uv, vec2 cells) { return facet(uv * cells, cells, cells.x); }

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float broad = tiled_fbm(uv, 4.0, 3), fine = tiled_fbm(uv, 32.0, 4);
    vec2 warped = uv + vec2(0.012, 0.006) * broad + 0.0022 * fine;

    Facet slab = tiled_facet(warped, vec2(12.0, 3.0));
    Facet flake = tiled_facet(warped, vec2(26.0, 34.0));
    vec2 layer = bed(warped.y * 48.0 + 0.3 * slab.height, 48.0);
    float bedded = ease(-0.45, 0.15, broad + 0.3 * slab.height);
    float crack = ease(0.04, 0.0, slab.edge) * ease(-0.05, 0.35, 0.6 * fine - broad);
    float cliff = 0.6 * slab.height + 0.17 * flake.height + 0.07 * fine - 0.07 * crack +
                  0.34 * bedded * layer.x * ease(0.0, 0.2, layer.y);
    float cliff_tone = 0.5 + 0.14 * (slab.dice - 0.5) + 0.1 * (flake.dice - 0.5) + 0.16 * fine +
                       0.2 * bedded * (layer.x - 0.5) - 0.06 * crack;

    float ground = 0.12 * fine, ground_tone = 0.5 + 0.15 * fine + 0.1 * broad;
    for (int i = 0; i < 3; i++) {
        float cells = 17.0 * pow(2.0, float(i) * 1.3);
        Facet stone = tiled_facet(warped, vec2(floor(cells)));
        float size = 0.5 * ease(0.55, 1.1, stone.dice + 0.1 * float(i) + 0.4 * broad);
        float raised = ease(0.0, 0.1, min(size - stone.middle, stone.edge));
        float top = (1.0 + 0.6 * stone.height) * size * 26.0 / cells;
        ground = max(ground, mix(-1.0, top, sqrt(raised)));
        ground_tone += raised * (0.25 * stone.height - 0.06);
    }
    return vec4(cliff, cliff_tone, ground, ground_tone);
}

// The finest scale of the land, as two tiles: a cliff's height and tone, then the ground's.
// Heights are in metres.
#include "facets.glsl"

Facet tiled_facet(vec2 uv, vec2 cells) { return facet(uv * cells, cells, cells.x); }

// Tall slabs, which flake, and are crossed by beds in some places and cracked apart in others.
vec2 cliff_at(vec2 uv, float broad, float fine) {
    Facet slab = tiled_facet(uv, vec2(12.0, 3.0)), flake = tiled_facet(uv, vec2(26.0, 34.0));
    vec2 layer = bed(uv.y * 48.0 + 0.3 * slab.height, 48.0);
    float bedded = ease(-0.45, 0.15, broad + 0.3 * slab.height);
    float crack = ease(0.04, 0.0, slab.edge) * ease(-0.05, 0.35, 0.6 * fine - broad);
    float height = 0.6 * slab.height + 0.17 * flake.height + 0.07 * fine - 0.07 * crack +
                   0.34 * bedded * layer.x * ease(0.0, 0.2, layer.y);
    float tone = 0.5 + 0.14 * (slab.dice - 0.5) + 0.1 * (flake.dice - 0.5) + 0.16 * fine +
                 0.2 * bedded * (layer.x - 0.5) - 0.06 * crack;
    return vec2(height, tone);
}

// Sand, strewn with stones of three sizes. The smaller are the more common.
vec2 ground_at(vec2 uv, float broad, float fine) {
    float height = 0.12 * fine, tone = 0.5 + 0.15 * fine + 0.1 * broad;
    for (int i = 0; i < 3; i++) {
        float cells = 17.0 * pow(2.0, float(i) * 1.3);
        Facet stone = tiled_facet(uv, vec2(floor(cells)));
        float size = 0.5 * ease(0.55, 1.1, stone.dice + 0.1 * float(i) + 0.4 * broad);
        float raised = ease(0.0, 0.1, min(size - stone.middle, stone.edge));
        float top = (1.0 + 0.6 * stone.height) * size * 26.0 / cells;
        height = max(height, mix(-1.0, top, sqrt(raised)));
        tone += raised * (0.25 * stone.height - 0.06);
    }
    return vec2(height, tone);
}

vec4 scene(vec2 pixel) {
    vec2 uv = pixel / resolution;
    float broad = tiled_fbm(uv, 4.0, 3), fine = tiled_fbm(uv, 32.0, 4);
    vec2 warped = uv + vec2(0.012, 0.006) * broad + 0.0022 * fine; // So that no edge is straight.
    return vec4(cliff_at(warped, broad, fine), ground_at(warped, broad, fine));
}

// The atlas of rocks: three by three tiles, each an octahedral map of one variant's sphere
// (Cigolle et al., "A Survey of Efficient Representations for Independent Unit Vectors", 2014).
#pragma once

const int COLOSSUS = 8; // The last variant.
const float ROCK_TILE = 512.0, ROCK_ATLAS = 3.0 * ROCK_TILE;
const float ROCK_HALF_MAP = 240.0;   // Texels. The rest of a tile carries the map on past its edge,
const float ROCK_COARSEST_MIP = 5.0; // by enough for this level.
const float REGOLITH_SIZE = 1024.0;

// How many times smaller its features are, against its radius.
float rock_fineness(int variant) { return variant == COLOSSUS ? 2.6 : 1.0; }

vec2 octahedron_fold(vec2 p) { return (1.0 - abs(p.yx)) * (2.0 * step(0.0, p) - 1.0); }

// In texels. `dir` need not be unit length.
vec2 rock_texel(int variant, vec3 dir) {
    vec2 p = dir.xz / (abs(dir.x) + abs(dir.y) + abs(dir.z));
    p = dir.y < 0.0 ? octahedron_fold(p) : p;
    return (vec2(variant % 3, variant / 3) + 0.5) * ROCK_TILE + p * ROCK_HALF_MAP;
}

int rock_variant_at(vec2 texel) { return int(texel.x / ROCK_TILE) + 3 * int(texel.y / ROCK_TILE); }

vec3 rock_direction_at(vec2 texel) {
    vec2 p = (mod(texel, ROCK_TILE) - 0.5 * ROCK_TILE) / ROCK_HALF_MAP;
    p = abs(p.x) > 1.0 ? vec2(2.0 * sign(p.x) - p.x, -p.y) : p;
    p = abs(p.y) > 1.0 ? vec2(-p.x, 2.0 * sign(p.y) - p.y) : p;
    float y = 1.0 - abs(p.x) - abs(p.y);
    p = y < 0.0 ? octahedron_fold(p) : p;
    return normalize(vec3(p.x, y, p.y));
}

// Which way from the rock's centre a unit direction of its map lies. The colossus is seen closely
// only at its top, so a conformal map draws its vertices and texels there (Schmidt 1977).
vec3 rock_bearing(int variant, vec3 dir) {
    float pull = variant == COLOSSUS ? 0.6 : 0.0, squeeze = sqrt(1.0 - pull * pull);
    return vec3(dir.x * squeeze, dir.y + pull, dir.z * squeeze) / (1.0 + pull * dir.y);
}

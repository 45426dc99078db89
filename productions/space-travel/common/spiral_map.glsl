// Reads the baked disc of the spiral galaxy: its light in rgb, and in a the optical depth of dust.
#pragma once
#include "lib/footprint.glsl"
#include "spiral_shape.glsl"

uniform sampler2D spiral_map;

// The map holds bytes, on a curve that is finest in the dark.
const float MAP_HEADROOM = 1.03;

vec4 spiral_pack(vec4 disc) { return sqrt(MAP_HEADROOM * disc / (disc + 1.0)); }

vec4 spiral_unpack(vec4 bytes) { return bytes * bytes / (MAP_HEADROOM - bytes * bytes); }

// For a sample that covers `footprint` of the disc.
float spiral_level(float footprint) {
    return level_stepped(level_covering(spiral_map, 0.42 * footprint));
}

vec4 spiral_disc(vec2 place, float footprint) {
    return spiral_unpack(textureLod(spiral_map, spiral_map_uv(place), spiral_level(footprint)));
}

// How much of the map's light comes from hot young stars, and how much from glowing hydrogen.
float young_light(vec4 disc) { return max(disc.b - 0.7 * disc.r, 0.0); }
float hydrogen_light(vec4 disc) { return max(disc.r - 1.5 * disc.g, 0.0); }

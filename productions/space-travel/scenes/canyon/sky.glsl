// How the sky's two maps lie: one of the dusk, and one of the ringed giant.
#pragma once

uniform sampler2D dusk_map, giant_map;
uniform mat3 giant_axes; // Columns: along the rings, across them, and toward the planet.

// The upper half of the sky. Columns go round a diamond, which needs no arc tangent, and rows crowd
// toward the horizon.
vec2 dusk_uv(vec3 dir) {
    float round_by = 1.0 - dir.z / (abs(dir.x) + abs(dir.z) + 1e-6);
    return vec2(0.5 + (dir.x < 0.0 ? -0.25 : 0.25) * round_by, sqrt(abs(dir.y)));
}

vec3 dusk_direction(vec2 uv) {
    float z = 1.0 - 4.0 * abs(uv.x - 0.5), y = uv.y * uv.y;
    vec2 level = normalize(vec2(sign(uv.x - 0.5) * (1.0 - abs(z)), z)) * sqrt(1.0 - y * y);
    return vec3(level.x, y, level.y);
}

const vec2 GIANT_FIELD = vec2(1.3, 0.65); // Its map's sides, at a distance of 1.
const float GIANT_RANGE = 2.0;            // The brightest light that its map holds.

vec2 giant_uv(vec3 dir) {
    vec3 facing = dir * giant_axes;
    return 0.5 + facing.xy / (max(facing.z, 0.1) * GIANT_FIELD);
}

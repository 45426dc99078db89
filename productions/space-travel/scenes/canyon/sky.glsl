// How the sky's two maps lie: one of the dusk, and one of the ringed giant.
#pragma once
#include "kit/camera.glsl"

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

const vec2 GIANT_FIELD = vec2(1.15, 0.5); // Its map's sides, at a distance of 1.
const float GIANT_RANGE = 2.0;            // The brightest light that its map holds.

vec2 giant_uv(vec3 dir) {
    vec3 facing = dir * giant_axes;
    return 0.5 + facing.xy / (max(facing.z, 0.1) * GIANT_FIELD);
}

// The share of what lies beyond the air that comes through it: less and redder, the lower it is.
vec3 sky_clearness(vec3 dir) {
    const vec3 EXTINCTION = vec3(0.1, 0.27, 0.42); // Straight up.
    return textureLod(dusk_map, dusk_uv(dir), 0.0).a * exp(-EXTINCTION / (abs(dir.y) + 0.02));
}

// gl_Position for a direction of about unit length, behind all the land.
vec4 sky_position(vec3 dir) {
    return camera_matrix * vec4(camera_eye + 0.8 * camera_clip.y * dir, 1.0);
}

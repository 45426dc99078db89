// How the sky's two maps lie: one of the dusk, and one of the ringed giant.
#pragma once

uniform mat3 giant_axes; // Columns: along the rings, across them, and toward the planet.

// The upper half of a stereographic view down the valley, with rows crowded toward the horizon.
const float DUSK_SPAN = 2.8;

vec2 dusk_uv(vec3 dir) {
    vec2 plane = dir.xy / max(1.0 + dir.z, 1e-3);
    return vec2(0.5 + plane.x / DUSK_SPAN, sqrt(abs(plane.y)));
}

vec3 dusk_direction(vec2 uv) {
    vec2 plane = vec2((uv.x - 0.5) * DUSK_SPAN, uv.y * uv.y);
    float spread = dot(plane, plane);
    return vec3(2.0 * plane, 1.0 - spread) / (1.0 + spread);
}

const vec2 GIANT_FIELD = vec2(1.3, 0.65); // Its map's sides, at a distance of 1.
const float GIANT_RANGE = 2.0;            // The brightest light that its map holds.

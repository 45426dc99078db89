// The far wall of the cavity is a picture, in stereographic projection about the line of flight.
#pragma once

const vec2 WALL_REACH = vec2(1.0, 0.68), WALL_MIDDLE = vec2(0.1, 0.2);

vec2 wall_uv(vec3 dir) { return 0.5 + 0.5 * (dir.xy / (1.0 - dir.z) - WALL_MIDDLE) / WALL_REACH; }
vec2 wall_point(vec2 uv) { return (2.0 * uv - 1.0) * WALL_REACH + WALL_MIDDLE; }

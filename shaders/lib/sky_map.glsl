// How the map of the galactic band wraps the sphere. The galaxy's plane is y = 0, and its centre
// lies toward +z. Rows crowd toward the plane, where the detail is.
#pragma once

vec2 sky_map_uv(vec3 dir) {
    return vec2(atan(dir.x, dir.z + 1e-9) / TAU, dir.y / (1.0 + abs(dir.y))) + 0.5;
}

vec3 sky_map_direction(vec2 uv) {
    float longitude = (uv.x - 0.5) * TAU, v = uv.y - 0.5, y = v / (1.0 - abs(v));
    float level = sqrt(max(1.0 - y * y, 0.0));
    return vec3(level * sin(longitude), y, level * cos(longitude));
}

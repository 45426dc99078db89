// The star's active regions, and the map that is painted from them. The star's radius is 1.
// The camera circles the +y axis, so the great prominence that stands there never leaves the limb.
#pragma once
#include "lib/maths.glsl"

const int PROMINENCES = 5; // The first regions carry one each.
const int NEAR_REGION = 5; // The spots that the camera comes down to. Two larger groups follow.
const int REGIONS = 9;

// Angle from +y, azimuth from +z, heading of the line between the two poles, half their distance.
const vec4 REGION_PLACES[REGIONS] = vec4[](
    vec4(0.04, 0.0, 0.15, 0.17), vec4(0.56, 1.27, -1.4, 0.04), vec4(0.62, -1.62, 1.4, 0.17),
    vec4(1.35, -0.95, 2.2, 0.13), vec4(1.45, 1.22, -1.9, 0.15),
    vec4(0.47, 0.24, -0.6, 0.075), vec4(0.95, -0.5, 0.4, 0.09), vec4(1.2, 0.2, 0.25, 0.13),
    vec4(1.3, 3.0, 0.0, 0.14));

// Columns: from pole to pole, across, and up.
mat3 region_frame(int region) {
    vec4 place = REGION_PLACES[region];
    vec3 east = vec3(cos(place.y), 0.0, -sin(place.y));
    vec3 up = rotate(vec3(0.0, 1.0, 0.0), east, place.x), along = rotate(east, up, place.z);
    return mat3(along, cross(up, along), up);
}

// The map is an azimuthal projection that spends most of its texels where the camera ends up.
const mat3 MAP_FRAME = mat3(1.0, 0.0, 0.0, 0.0, 0.352, -0.936, 0.0, 0.936, 0.352);

vec2 surface_map_uv(vec3 normal) {
    vec3 n = normal * MAP_FRAME;
    return 0.5 + n.xy / (1.0001 + n.z + 2.0 * length(n.xy));
}

vec3 surface_map_normal(vec2 uv) {
    vec2 plane = (uv - 0.5) / max(1.0 - 2.0 * length(uv - 0.5), 1e-3);
    return MAP_FRAME * vec3(2.0 * plane, 1.0 - length_sq(plane)) / (1.0 + length_sq(plane));
}

// The baked land as a field. Below y = 0 stands its mirror image, so a ray that goes on through
// the water finds its true reflection, in the same march.
#pragma once
#include "common/detail.glsl"
#include "kit/march.glsl"
#include "lib/terrain.glsl"
#include "map.glsl"

uniform sampler2D land_map, land_distances;

vec4 ground_at(vec2 place) { return textureLod(land_map, map_uv(place), 0.0); }

vec3 unmirrored(vec3 p) { return vec3(p.x, abs(p.y), p.z); }

float field(Probe at) {
    vec4 ground = ground_at(at.point.xz);
    vec3 dir = vec3(at.dir.x, at.dir.y * sign(at.point.y), at.dir.z);
    // Crags are steeper than mountains, so the margin is wider close to the ground.
    float gap = abs(at.point.y) - ground.x;
    return terrain_room(gap, ground.yz, dir, 0.8 + 60.0 / (60.0 + abs(gap)));
}

// Where a ray from the eye meets the plain, or MARCH_MISS.
float plain_distance(vec3 dir) { return dir.y < -1e-6 ? camera_eye.y / -dir.y : MARCH_MISS; }

// The distance along a pixel's ray to the land or its reflection, from the last trace.
float distance_at(vec2 uv) {
    vec2 texel = clamp(uv, 0.0, 0.9999) * vec2(textureSize(land_distances, 0));
    return texelFetch(land_distances, ivec2(texel), 0).r;
}

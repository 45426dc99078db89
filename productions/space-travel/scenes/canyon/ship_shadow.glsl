// The fighter's shadow on the land: that of a flat ellipsoid, with a soft edge.
#pragma once
#include "light.glsl"

uniform mat4 world_to_ship;

float ship_shadow(vec3 p) {
    const vec3 RADII = vec3(2.4, 0.65, 2.3);
    vec3 from = (world_to_ship * vec4(p, 1.0)).xyz / RADII;
    vec3 toward = normalize(mat3(world_to_ship) * sun_direction / RADII);
    float ahead = max(-dot(from, toward), 0.0);
    return mix(0.1, 1.0, ease(0.6, 1.3, length_sq(from + ahead * toward)));
}

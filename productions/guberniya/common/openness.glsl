// Reads what openness_bake made: see openness.h.
#pragma once

uniform sampler3D openness_volume;
uniform vec4 openness_centre; // In w, a voxel's side.
uniform vec3 openness_half_size;

// The share of the sky that is seen from just off a surface.
float openness(vec3 point, vec3 normal) {
    vec3 offset = point + 1.2 * openness_centre.w * normal - openness_centre.xyz;
    return textureLod(openness_volume, 0.5 + 0.5 * offset / openness_half_size, 0.0).r;
}

// The volume that openness_bake makes: see openness.h.
#pragma once
#include "lib/maths.glsl"

const int SKY_VIEWS = 16;

uniform sampler3D openness_volume;
uniform vec4 openness_centre; // In w, a voxel's side.
uniform vec3 openness_half_size;

// An offset from the centre, in the clip space of a view. The views spiral up by the golden angle.
vec3 sky_view(int view, vec3 offset) {
    offset.xz = rotate(offset.xz, 2.39996 * float(view));
    offset.yz = rotate(offset.yz, asin((float(view) + 0.5) / float(SKY_VIEWS)));
    return offset * vec3(1.0, 1.0, -1.0) / length(openness_half_size);
}

// The share of the sky that is seen from just off a surface.
float openness(vec3 point, vec3 normal) {
    vec3 offset = point + 1.2 * openness_centre.w * normal - openness_centre.xyz;
    return textureLod(openness_volume, 0.5 + 0.5 * offset / openness_half_size, 0.0).r;
}

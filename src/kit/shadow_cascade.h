// The geometry of one shadow cascade: a box around a sphere, drawn out toward the light.
#pragma once

#include <orrery/shadow.h>

typedef struct {
    mat3s basis;   // Columns: the map's x and y, and the direction to the light.
    vec4s sphere;  // The centre in that basis, on a whole texel, and the radius.
    mat4s to_clip; // From the world.
} shadow_cascade;

shadow_cascade shadow_cascade_around(shadow_sphere sphere, vec3s to_light, float reach, int size);

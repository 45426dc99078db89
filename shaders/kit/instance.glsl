// The instance that instances_draw or shadow_cast is drawing. For vertex shaders.
#pragma once
#include "kit/buffer.glsl"

uniform int instance_first; // WebGL2 has no base instance.

struct Instance {
    mat3 axes; // Rotation and scale.
    vec3 origin;
    vec4 data;
    float fade; // Rises to 1 as this level of detail is about to give way: morph or shrink by it.
};

Instance instance_fetch() {
    const int ITEMS = 5; // The four columns of the transform, then the data.
    int at = ITEMS * (instance_first + gl_InstanceID);
    vec4 origin = buffer_fetch(at + 3);
    mat3 axes = mat3(buffer_fetch(at).xyz, buffer_fetch(at + 1).xyz, buffer_fetch(at + 2).xyz);
    return Instance(axes, origin.xyz, buffer_fetch(at + 4), origin.w);
}

vec3 instance_point(Instance instance, vec3 point) {
    return instance.origin + instance.axes * point;
}

// By the matrix of cofactors, which keeps it square to a stretched surface.
vec3 instance_normal(Instance instance, vec3 normal) {
    mat3 m = instance.axes;
    return normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
}

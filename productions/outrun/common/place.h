// Short names for placing things. Each step acts in the space that `place` has reached.
#pragma once

#include <orrery/maths.h>

enum { X, Y, Z };

static inline vec3s placed(mat4s place, float x, float y, float z) {
    return glms_mat4_mulv3(place, VEC3(x, y, z), 1);
}

static inline mat4s moved(mat4s place, float x, float y, float z) {
    place.col[3] = glms_vec4(placed(place, x, y, z), 1);
    return place;
}

static inline mat4s placed_at(float x, float y, float z) {
    return (mat4s){{{1}, {0, 1}, {0, 0, 1}, {x, y, z, 1}}};
}

// Anticlockwise, seen from the tip of `axis`.
static inline mat4s turned(mat4s place, int axis, float angle) {
    float *u = place.raw[(axis + 1) % 3], *v = place.raw[(axis + 2) % 3];
    for (int i = 0; i < 3; i++) {
        float along = u[i] * cosf(angle) + v[i] * sinf(angle);
        v[i] = v[i] * cosf(angle) - u[i] * sinf(angle);
        u[i] = along;
    }
    return place;
}

static inline mat4s scaled(mat4s place, float size) { return glms_scale_uni(place, size); }
static inline vec3s blend(vec3s a, vec3s b, float t) { return glms_vec3_lerp(a, b, t); }

// Scalars as GLSL has them, and cglm's value types (vec3s, mat4s, glms_*). Angles are radians.
#pragma once

#include <cglm/struct.h>
#include <math.h>

#define PI 3.14159265358979f
#define TAU 6.28318530717959f

#define VEC2(x, y) ((vec2s){{x, y}})
#define VEC3(x, y, z) ((vec3s){{x, y, z}})
#define VEC4(x, y, z, w) ((vec4s){{x, y, z, w}})

static inline float mix(float a, float b, float t) { return a + (b - a) * t; }
static inline float clamp(float x, float low, float high) { return fminf(fmaxf(x, low), high); }
static inline float saturate(float x) { return clamp(x, 0, 1); }
static inline float fract(float x) { return x - floorf(x); }
static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }

static inline float smoothstep(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

// Starts and ends with no acceleration either, which a camera needs to feel heavy.
static inline float smootherstep(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * t * (t * (6 * t - 15) + 10);
}

static inline vec3s vec3_along(vec3s origin, vec3s direction, float distance) {
    return glms_vec3_add(origin, glms_vec3_scale(direction, distance));
}

// A unit vector. Azimuth turns from +z toward +x; elevation rises toward +y.
static inline vec3s vec3_from_angles(float azimuth, float elevation) {
    return VEC3(sinf(azimuth) * cosf(elevation), sinf(elevation), cosf(azimuth) * cosf(elevation));
}

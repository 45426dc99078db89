// Small things that GLSL lacks.
#pragma once

float saturate(float x) { return clamp(x, 0.0, 1.0); }
vec3 saturate(vec3 x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float length_sq(vec2 v) { return dot(v, v); }
float length_sq(vec3 v) { return dot(v, v); }

// 0 at `from` and 1 at `to`, and held beyond them.
float linearstep(float from, float to, float x) { return saturate((x - from) / (to - from)); }

// As smoothstep, which GLSL leaves undefined when `from` is the larger. This takes either order.
float ease(float from, float to, float x) {
    float t = linearstep(from, to, x);
    return t * t * (3.0 - 2.0 * t);
}

// The lesser of the two, with the corner rounded over a width of `k`.
float smooth_min(float a, float b, float k) {
    return min(a, b) - 0.25 * k * square(max(1.0 - abs(a - b) / k, 0.0));
}

// Anticlockwise.
vec2 rotate(vec2 p, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(c * p.x - s * p.y, s * p.x + c * p.y);
}

// About a unit axis, by Rodrigues' formula.
vec3 rotate(vec3 p, vec3 axis, float angle) {
    return mix(axis * dot(axis, p), p, cos(angle)) + cross(axis, p) * sin(angle);
}

// A unit vector. Two even random numbers in [0, 1] give an even scatter over the sphere.
vec3 sphere_point(vec2 dice) {
    float y = 2.0 * dice.y - 1.0;
    return vec3(rotate(vec2(sqrt(1.0 - y * y), 0.0), TAU * dice.x), y).xzy;
}

// Where rays meet simple shapes. Distances are in the units of `origin`; `dir` is unit length.
// Each gives the distances at which the ray enters (x) and leaves (y). Negative ones lie behind the
// ray, and a miss gives x > y.
#pragma once

// The sphere is centred on zero.
vec2 hit_sphere(vec3 origin, vec3 dir, float radius) {
    // From the closest approach: the textbook quadratic loses a small, far sphere to rounding.
    float along = -dot(origin, dir);
    vec3 closest = origin + along * dir;
    float half_chord_sq = radius * radius - dot(closest, closest);
    float half_chord = sqrt(max(half_chord_sq, 0.0));
    return half_chord_sq < 0.0 ? vec2(1.0, -1.0) : along + vec2(-half_chord, half_chord);
}

vec2 hit_box(vec3 origin, vec3 dir, vec3 low, vec3 high) {
    // Nudged off zero, so that a ray along a face gives no NaN.
    vec3 slope = 1.0 / mix(dir, vec3(1e-12), equal(dir, vec3(0.0)));
    vec3 a = (low - origin) * slope, b = (high - origin) * slope;
    vec3 entry = min(a, b), exit = max(a, b);
    return vec2(max(entry.x, max(entry.y, entry.z)), min(exit.x, min(exit.y, exit.z)));
}

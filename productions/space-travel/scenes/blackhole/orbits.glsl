// Follows a ray round the hole by looking it up in the tables of orbits.c.
// Lengths are in Schwarzschild radii, and angles are those swept round the hole.
#pragma once
#include "lib/maths.glsl"

uniform sampler2D orbit_ends, orbit_paths;

const float CRITICAL_IMPACT = 2.598076;

struct Orbit {
    float impact;
    float column;  // In the tables.
    float start;   // The angle from infinity to the camera.
    float end;     // The angle from infinity to the horizon, or to infinity again.
    float escapes; // 1 or 0.
};

float orbit_column(float impact) {
    const float FINEST_GAP = 1e-4;
    float gap = 1.0 - min(impact, CRITICAL_IMPACT) / max(impact, CRITICAL_IMPACT);
    float side = sign(impact - CRITICAL_IMPACT) * log2(1.0 + gap / FINEST_GAP) /
                 log2(1.0 + 1.0 / FINEST_GAP);
    return (0.5 + 0.49999 * side) * float(textureSize(orbit_ends, 0).x - 1);
}

Orbit orbit_with(float impact, float start) {
    float column = orbit_column(impact);
    vec4 ends = texelFetch(orbit_ends, ivec2(column, 0), 0);
    vec2 end = mix(ends.xz, ends.yw, fract(column));
    return Orbit(impact, column, start, end.x, end.y);
}

// The ray that a camera at rest at `range` sees at an angle from the hole. `chord` is the distance
// between the unit vectors along the ray and to the hole, which unlike a cosine keeps its digits.
Orbit orbit_from(float range, float chord) {
    // The half angle to infinity follows from Beloborodov's cosine relation ("Gravitational
    // Bending of Light Near Compact Objects", 2002).
    float sine = 0.5 * chord * inversesqrt(1.0 - 1.0 / range);
    float impact = 2.0 * range * sine * sqrt(max(1.0 - 0.25 * chord * chord, 0.0));
    return orbit_with(impact, 2.0 * atan(sine, sqrt(max(1.0 - sine * sine, 0.0))));
}

// 1 / r after the ray has swept `angle` from the camera. Never quite zero.
float orbit_nearness(Orbit orbit, float angle) {
    float rows = float(textureSize(orbit_paths, 0).y);
    float row = clamp((orbit.start + angle) / orbit.end, 0.0, 0.99999) * rows;
    vec4 corners = texelFetch(orbit_paths, ivec2(orbit.column, row), 0);
    vec2 rungs = mix(corners.xz, corners.yw, fract(orbit.column));
    return max(mix(rungs.x, rungs.y, fract(row)) / (1.0 + orbit.impact), 1e-4);
}

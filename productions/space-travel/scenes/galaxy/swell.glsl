// At each crash of the cymbal, a wave of starbirth runs out from the core through the arms.
#pragma once
#include "lib/maths.glsl"

uniform Notes crash = "crash"; // What sends a wave of light through the arms

const float SWELL_SPEED = 0.42; // Radii of the disc a second.

float swell_at(float radius) {
    float behind = SWELL_SPEED * min(crash.since, 10.0) - radius;
    return ease(0.0, 0.05, behind) * exp(-max(behind, 0.0) / 0.14);
}

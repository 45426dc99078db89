// How the galaxy answers the music.
#pragma once
#include "lib/maths.glsl"

uniform Notes crash = "crash"; // What sends a wave of light through the arms
uniform Notes chime = "bell";  // What makes the brightest stars sparkle

const float SWELL_SPEED = 0.42; // Radii of the disc a second.

// A wave of starbirth runs out from the core.
float swell_at(float radius) {
    float behind = SWELL_SPEED * min(crash.since, 10.0) - radius;
    return ease(0.0, 0.05, behind) * exp(-max(behind, 0.0) / 0.14);
}

// Each note lights one star in four, chosen by its `lot` from 0 to 1.
float chimed(float lot) {
    bool chosen = (int(lot * 64.0) + chime.count) % 4 == 0;
    return chosen ? note_pulse(chime, 3.0) * ease(0.0, 0.15, chime.until) : 0.0;
}

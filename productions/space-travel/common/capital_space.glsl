// The box round the capital ship, in its own space, and what drives its lights.
#pragma once
#include "held_pulse.glsl"

const vec3 SHIP_EXTENT = vec3(52.0, 64.0, 106.0); // From its middle.
const float SHIP_STERN = -108.0;                  // Equal to CAPITAL_STERN in shipyard.h.
const float SHIP_BOW = 100.0, MOST_STRETCH = 25.0; // As in capital_draw.c.
const float PLUME_LENGTH = 10.0;                   // In radii of the nozzle.
const vec3 DRIVE_BLUE = vec3(0.13, 0.48, 1.3), AMBER = vec3(1.0, 0.48, 0.15);

// Of the plume, `z` astern of the lip. Both are in radii of the nozzle.
float plume_radius(float z) { return 0.9 - 0.45 * z / PLUME_LENGTH; }

uniform Notes kick;

float thrust() { return 1.0 + 0.45 * held_pulse(kick, 5.0); }

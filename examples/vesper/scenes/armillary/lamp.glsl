// The light at the centre of the rings.
#pragma once
#include "lib/maths.glsl"

uniform Notes chime = "bell"; // What it flares to

const vec3 LAMP = vec3(0.0, 5.0, 0.0);
const float LAMP_RADIUS = 0.55;

vec3 lamp_color() { return vec3(1.0, 0.45, 0.14) * (1.0 + 0.5 * note_pulse(chime, 2.0)); }

// The globe and its halo, as a ray sees them.
vec3 lamp_seen(vec3 from, vec3 dir) {
    float miss = distance(from + max(dot(LAMP - from, dir), 0.0) * dir, LAMP) / LAMP_RADIUS;
    return lamp_color() * (12.0 * ease(1.0, 0.85, miss) + 0.5 / (0.3 + miss * miss * miss));
}

// The stages of the jump, and directions as seen from the ship's heading.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

uniform float haste;      // From 0 at cruise to 1 at top speed.
uniform float since_jump; // Seconds; negative before it.

// The tangent of the angle from the heading, on each axis.
vec2 off_heading(vec3 dir) { return dir.xy / max(-dir.z, 0.05); }

// The tangent out to which the tunnel has opened.
float tunnel_reach() {
    float seconds = clamp(since_jump + 0.12, 0.0, 3.0);
    return 1e-4 + seconds * (0.5 + 3.5 * seconds);
}

// Rises to 1 as the sun at the tunnel's end rushes up.
float arrival() { return square(ease(0.8, 1.02, progress)); }

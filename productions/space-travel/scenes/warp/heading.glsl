// The stages of the jump, and directions as seen from the ship's heading.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

uniform float haste;      // From 0 at cruise to 1 at top speed.
uniform float since_jump; // Seconds; negative before it.
uniform float hush;       // Dims the sky in the half beat before the jump. Otherwise 1.

const vec3 CYAN = vec3(0.08, 0.55, 1.0), BLUE = vec3(0.02, 0.12, 1.0);
const vec3 VIOLET = vec3(0.26, 0.02, 0.9), ROSE = vec3(1.0, 0.05, 0.5);
const vec3 EMBER = vec3(1.0, 0.36, 0.08);

// The tangent of the angle from the heading, on each axis.
vec2 off_heading(vec3 dir) { return dir.xy / max(-dir.z, 0.05); }

vec2 heading_on_screen() {
    vec3 heading = vec3(0.0, 0.0, -1.0) * camera_basis;
    return heading.xy * camera_focal / heading.z;
}

// The tangent out to which the tunnel has opened.
float tunnel_reach() {
    float seconds = clamp(since_jump, 0.0, 3.0);
    return 1e-4 + seconds * (1.3 + 6.0 * seconds);
}

// Rises to 1 as the sun at the tunnel's end rushes up.
float arrival() { return square(ease(0.8, 1.02, progress)); }

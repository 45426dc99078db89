// The stages of the jump, and directions as seen from the ship's heading.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

uniform float haste;      // From 0 at cruise to 1 at top speed.
uniform float since_jump; // Seconds; negative before it.
uniform float hush;       // Dims the sky in the half beat before the jump. Otherwise 1.
uniform vec2 bend;        // How sharply the tunnel curves, and which way.

const vec3 CYAN = vec3(0.08, 0.55, 1.0), BLUE = vec3(0.02, 0.12, 1.0);
const vec3 VIOLET = vec3(0.26, 0.02, 0.9), ICE = vec3(0.45, 0.72, 1.0);
const vec3 EMBER = vec3(1.0, 0.36, 0.08);
const float SHOCK_SECONDS = 0.36; // As in warp.c.
const float TUNNEL_LENGTH = 24.0; // In its radii.

// The tangent of the angle from the heading, on each axis.
vec2 off_heading(vec3 dir) { return dir.xy / max(-dir.z, 0.05); }

// The tunnel straightens with distance, so no wall hides its end. starfield.c follows this curve.
vec3 tunnel_axis(float ahead) { return vec3(bend * ahead * ahead / (1.0 + ahead / 8.0), -ahead); }

// Toward the star at its end. Before the jump that is dead ahead.
vec3 to_beacon() { return normalize(tunnel_axis(TUNNEL_LENGTH)); }

// Rises to 1 as the sun at the tunnel's end rushes up.
float arrival() { return square(ease(0.8, 1.02, progress)); }

// Rises to 1 as its light turns from blue to gold, just before that.
float gilding() { return ease(0.79, 0.87, progress); }

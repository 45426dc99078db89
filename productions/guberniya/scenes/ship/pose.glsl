// Where the ship is, and the light that it gives. Its own space is in kilometres, from the middle
// of the hinges of its talons. It hangs over the world's origin.
#pragma once
#include "kit/weather.glsl"

uniform float altitude, spread, beam; // The scene's parameters.
uniform float heart_power;
uniform vec2 ship_turn, talon_turn; // Each a cosine and a sine.
uniform vec4 lightning;             // Where the last stroke was, and how bright it is now.

const float HEART_Y = -3.05;
const vec3 EMBER = vec3(1.0, 0.27, 0.04), COLD = vec3(0.3, 0.62, 1.0);

vec2 turned(vec2 p, vec2 turn) { return turn.x * p + turn.y * vec2(-p.y, p.x); }
vec3 ship_direction(vec3 dir) { return vec3(turned(dir.xz, ship_turn), dir.y).xzy; }
vec3 ship_point(vec3 p) { return ship_direction(p - vec3(0.0, altitude, 0.0)) / 1000.0; }
vec3 heart_place() { return vec3(0.0, altitude + 1000.0 * HEART_Y, 0.0); }

// From the moment that the beam meets the ground.
float fury() { return ease(1.0, 1.04, beam); }
float blast_radius() { return 3100.0 * pow(max(beam - 1.0, 1e-4), 0.55); }

// Mirrors the plane into the sixteenth of it next to +x, for the ship has eight like sides.
vec2 wedge(vec2 p) {
    const vec2 MIRROR = vec2(-0.38268343, 0.92387953);
    p = abs(p);
    p = vec2(max(p.x, p.y), min(p.x, p.y));
    return p - 2.0 * max(dot(p, MIRROR), 0.0) * MIRROR;
}

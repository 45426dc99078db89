// Where the ship is, and the light that it gives. Its own space is in kilometres, from the middle
// of the hinges of its talons. It hangs over the world's origin.
#pragma once
#include "common/weather.glsl"

uniform float altitude = 6000.0; // [5000, 11000] Of the hinges, in metres
uniform float spread = 0.5;      // [0, 1] From a closed bud to open talons
uniform float heart = 1.0;       // [0, 4] How fiercely the heart burns
uniform float beam = 0.5;        // [0, 1] How much of the way to the ground its beam has come

const float HEART_Y = -3.05;
const vec3 EMBER = vec3(1.0, 0.24, 0.045), LIGHTNING = vec3(0.45, 0.65, 1.0);

vec3 turned(vec3 v, float sense) { return vec3(rotate(v.xz, sense * (0.1 + 0.004 * time)), v.y).xzy; }
vec3 ship_direction(vec3 dir) { return turned(dir, 1.0); }
vec3 ship_point(vec3 p) { return ship_direction(p - vec3(0.0, altitude, 0.0)) / 1000.0; }

vec3 heart_place() { return vec3(0.0, altitude + 1000.0 * HEART_Y, 0.0); }

// It swells on each beat.
float heart_power() { return heart * (0.85 + 0.9 * beat_phase * square(1.0 - beat_phase) * 2.0); }

// Mirrors the plane into the sixteenth of it next to +x, for the ship has eight like sides.
vec2 wedge(vec2 p) {
    const vec2 MIRROR = vec2(-0.38268343, 0.92387953);
    p = abs(p);
    p = vec2(max(p.x, p.y), min(p.x, p.y));
    return p - 2.0 * max(dot(p, MIRROR), 0.0) * MIRROR;
}

// The heart's light at a point of the world outside the ship. It escapes between the talons.
vec3 heart_light(vec3 p) {
    vec3 from = ship_point(p) - vec3(0.0, HEART_Y, 0.0);
    vec2 side = wedge(from.xz);
    float reach_sq = length_sq(from) + 0.05, rise = from.y * inversesqrt(reach_sq);
    float gap = mix(0.36, 0.17, spread) - 0.7 * spread * max(-rise, 0.0);
    float free = ease(gap - 0.05, gap + 0.05, side.y / (side.x + 1e-3)) * ease(0.9, 0.55, rise);
    return EMBER * heart_power() * (0.06 + free) * 5.0 / reach_sq;
}

// A stroke within the storm on every other beat: its place, and its brightness.
vec4 lightning() {
    float stroke = floor(beat / 2.0), age = 4.0 * fract(beat / 2.0);
    vec2 place = rotate(vec2(5200.0, 0.0), 0.6 + 2.4 * stroke);
    return vec4(place.x, 6100.0, place.y, exp(-2.2 * age) * (1.0 + 0.45 * cos(13.0 * age)));
}

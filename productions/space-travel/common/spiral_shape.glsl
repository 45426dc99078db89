// The spiral galaxy's arms and the orbits that make them, in the frame that turns with the arms.
// The disc lies in y = 0 and is about 1 in radius.
#pragma once
#include "lib/hash.glsl"
#include "lib/maths.glsl"

uniform float spiral_twist;
uniform int spiral_stars;

const vec3 COMPANION = vec3(1.16, -0.03, 0.0); // The dwarf galaxy at the end of the longer arm.
const float SPIRAL_REACH = 1.4;                // Of the map.

// The map is a little finer toward the core.
const float MAP_EVENNESS = 3.0, MAP_SCALE = 0.5 * (MAP_EVENNESS + SPIRAL_REACH) / SPIRAL_REACH;

vec2 spiral_map_uv(vec2 p) { return 0.5 + MAP_SCALE * p / (MAP_EVENNESS + length(p)); }

vec2 spiral_map_place(vec2 uv) {
    return MAP_EVENNESS * (uv - 0.5) / (MAP_SCALE - length(uv - 0.5));
}

// The angle of one arm at a radius; the other is opposite. The companion's tide unwinds the rim.
float arm_angle(float radius) {
    float wound = log((radius + 0.06) / (COMPANION.x + 0.06));
    return spiral_twist * (wound + 0.2 * ease(COMPANION.x + 0.2, 0.62, radius));
}

// Stars share ORBITS ellipses, evenly spaced along each, so that those near a place can be listed.
const int ORBITS = 1000;
const float ECCENTRICITY = 0.085;

int stars_per_orbit() { return (spiral_stars + ORBITS - 1) / ORBITS; }

// Orbits thin out exponentially, and end at a radius of 1.1.
float orbit_radius(float orbit) { return -0.7 * log(1.0 - 0.79 * orbit / float(ORBITS)); }
float orbit_at(float radius) { return float(ORBITS) * (1.0 - exp(-radius / 0.7)) / 0.79; }

// The rotation curve is flat, and runs the way that makes the arms trail.
float orbit_angle(float radius, float travel) { return -travel / (radius + 0.1); }

// How far an orbit's stars have turned after `travel`.
float orbit_turns(int orbit, float travel) {
    return hash_unit(uint(orbit), 1u) + orbit_angle(orbit_radius(float(orbit)), travel) / TAU;
}

// Each ellipse is turned a little against the last. Where they crowd together there is an arm: a
// density wave (Lin and Shu, 1964; Kalnajs, 1973), through which the stars stream.
vec3 star_position(int id, float travel) {
    int orbit = id % ORBITS;
    vec3 dice = hash_unit3(uint(id), 2u);
    float size = orbit_radius(float(orbit) + 8.0 * dice.x);
    float along = (float(id / ORBITS) + dice.y) / float(stars_per_orbit());
    float angle = TAU * fract(along + orbit_turns(orbit, travel));
    float radius = size * (1.0 + ECCENTRICITY * sin(2.0 * (angle - arm_angle(size) + 0.3)));
    float height = log((dice.z + 0.004) / (1.003 - dice.z)) * (0.006 + 0.022 * exp(-size / 0.16));
    return vec3(radius * cos(angle), height, radius * sin(angle));
}

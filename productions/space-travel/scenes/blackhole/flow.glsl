// How the disc's matter moves and shines. It lies in the plane y = 0, and turns anticlockwise seen
// from above.
#pragma once
#include "lib/maths.glsl"

uniform float iris; // Closes as the gas comes to fill the frame.
uniform float rush; // Rises from 0 to 1 as the camera falls in.
uniform float inner_radius, outer_radius, temperature, doppler, disc;

const float INNER_SPEED = 0.5;  // Radians a second, at the inner edge.
const float SMOKE_REACH = 1.15; // Where the last of the disc ends, in outer radii.
const float FIRE_KELVIN = 4900.0, ICE_KELVIN = 7200.0;
const vec3 CREAM = vec3(1.0, 0.8, 0.4);

// Seconds from when the camera is closest to the gas, which is when its shapes are least sheared.
float since_skim() { return time - 0.83 * duration; }

// Kepler's law, in radians a second. `inward` is the inner edge's radius over the orbit's.
float orbit_speed(float inward) { return INNER_SPEED * inward * sqrt(inward); }

// Seen over emitted frequency, for gas in a circular orbit at 1 / `nearness` Schwarzschild radii:
// Doppler shift and gravitational redshift in one. `spin` is the ray's impact parameter about the
// disc's axis, positive where the gas comes toward us.
float frequency_shift(float nearness, float spin) {
    float angular_speed = nearness * sqrt(0.5 * nearness);
    float shift = sqrt(max(1.0 - 1.5 * nearness, 0.02)) / max(1.0 - angular_speed * spin, 0.2);
    return mix(1.0, shift, doppler);
}

// The thin disc of Shakura and Sunyaev (1973), scaled to peak at 1. Gas that has left the inner
// edge keeps a little of its heat.
float disc_heat(float inward) {
    float root = sqrt(inward);
    return root * sqrt(root * sqrt(max(1.0 - root * 0.93, 0.06))) / 0.515;
}

// The light of gas that is seen at `heat` times the disc's temperature. A black body between orange
// and blue is grey when dim, so there are two ramps, which keep their hue and meet only in white.
vec3 gas_glow(float power, float heat) {
    float level = iris * power / sqrt(1.0 + 0.11 * power), pale = level / (level + 7.0);
    vec3 fire = vec3(1.0, 0.05 + 0.34 * level / (1.0 + 0.42 * level),
                     0.004 + 0.035 * level * level / (1.0 + 0.06 * level * level));
    vec3 ice = vec3(0.05 + 0.3 * pale + pale * pale, 0.14 + 0.9 * pale, 1.25);
    // The way from one to the other is through gold, since the straight way leads through pink.
    float blue = ease(FIRE_KELVIN, ICE_KELVIN, heat * temperature);
    vec3 gold = mix(fire, CREAM, min(level, 1.0));
    return level * mix(mix(fire, gold, min(2.0 * blue, 1.0)), ice, max(2.0 * blue - 1.0, 0.0));
}

// The layout of a gas giant's weather, on a Mercator map whose unit square is half way round.
#pragma once
#include "lib/maths.glsl"
#include "lib/noise.glsl"

const vec2 STORM_OVAL = vec2(0.68, 1.0); // Squeezes a storm into a circle.

// 0 in a dark belt and 1 in a pale zone.
float weather_band(float v) {
    // Bands are broad and bold in the tropics, and narrow and fade toward the poles.
    float north = v - 0.5, polar = ease(0.1, 0.36, abs(north));
    float broad = cos(north * (58.0 + 70.0 * abs(north)) + 0.7 * sin(north * 31.0));
    float fine = noise_fbm(vec2(v * 130.0, 0.5), 3) - 0.5;
    return saturate(mix(0.53, 0.38, polar) + 0.62 * fine +
                    mix(0.3, 0.12, polar) * broad / (0.45 + 0.55 * abs(broad)));
}

// The storm whose centre is nearest, counting in its own radii: the offset from that centre in
// xy, the radius in z, and in w whether it is the great one.
vec4 weather_storm(vec2 uv) {
    vec4 nearest = vec4(9.0, 9.0, 0.0, 0.0);
    for (int i = 0; i < 22; i++) {
        vec3 dice = hash_unit3(uint(i), 5u);
        // The great storm, a string of pearls, and strays.
        vec3 storm = i == 0  ? vec3(0.5, 0.568, 0.026)
                     : i < 8 ? vec3((float(i) + 0.5 * dice.x) / 7.0, 0.678 + 0.012 * dice.y,
                                    0.005 + 0.005 * dice.z)
                             : vec3(dice.x, 0.1 + 0.8 * dice.y, 0.003 + 0.005 * dice.z);
        vec2 offset = vec2(fract(uv.x - storm.x + 0.5) - 0.5, uv.y - storm.y);
        offset *= STORM_OVAL / storm.z;
        if (length_sq(offset) < length_sq(nearest.xy)) nearest = vec4(offset, storm.z, i == 0);
    }
    return nearest;
}

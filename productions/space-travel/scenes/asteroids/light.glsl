// The light in the belt: the star, the dust that it sets glowing, and a little cold skylight.
#pragma once
#include "lib/maths.glsl"

uniform vec3 to_sun;
uniform float ambient = 1.0; // [0, 8] Strength of the cold light on the night sides

const vec3 SUNLIGHT = vec3(1.0, 0.66, 0.38) * 3.6;
const vec3 SKYLIGHT = vec3(0.055, 0.135, 0.21);
const vec3 DUST_GLOW = vec3(1.0, 0.38, 0.11);
const float SUN_RADIUS = 0.03; // Radians.

// The belt's plane holds the sun and the z axis. Columns: across, its pole, and along.
mat3 belt_basis() {
    vec2 across = normalize(to_sun.xy);
    return mat3(across, 0.0, -across.y, across.x, 0.0, 0.0, 0.0, 1.0);
}

// What reaches a matte surface from all but the sun itself.
vec3 light_from_sky(vec3 normal) {
    float cold = linearstep(-0.35, 1.0, dot(normal, vec3(-0.66, 0.68, -0.32)));
    float warm = linearstep(-0.45, 1.0, dot(normal, to_sun));
    return ambient * SKYLIGHT * (0.24 + 1.8 * cold * cold * cold) + 0.2 * DUST_GLOW * warm * warm;
}

// What the dust leaves of a rock's light, in rgb, and in a how much of the haze the rock hides. The
// backdrop makes up the rest; but never all of it, or a far rock would seem transparent.
vec4 through_dust(float distance) {
    float clear = 1.0 / (1.0 + distance / 260.0 + square(distance / 300.0));
    return vec4(vec3(clear), mix(0.55, 1.0, clear));
}

// Dusty rock sends light by the Lommel-Seeliger law as much as by Lambert's, which is what gives it
// a hard terminator and a bright limb. `sun` is the share that is not in shadow.
vec3 rock_light(vec3 albedo, vec3 normal, vec3 to_eye, vec3 sun) {
    float lit = max(dot(normal, to_sun), 0.0), seen = saturate(dot(normal, to_eye));
    float direct = 0.5 * lit + 0.45 * lit / (lit + seen + 0.15);

    // The dust scatters forward, which is also what keeps a full face from looking chalky.
    float phase = -dot(to_eye, to_sun), backlit = square(max(phase, 0.0));
    direct *= 0.7 + 0.4 * phase + 1.5 * backlit;
    vec3 rim = square(square(square(1.0 - seen))) * backlit * (0.35 + 14.0 * sun);
    return albedo * (SUNLIGHT * sun * direct + 1.9 * light_from_sky(normal) + DUST_GLOW * rim);
}

vec3 rock_albedo(float tint, float pale) {
    return mix(vec3(0.04, 0.052, 0.072), vec3(0.095, 0.088, 0.085), tint) * (0.4 + 1.0 * pale);
}

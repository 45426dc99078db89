// What the balls mirror: strip lights, a back light, the horizon's glow, and the dial on the water.
#pragma once
#include "lib/maths.glsl"

uniform vec3 warm_light, cool_light; // The two colours of the figure.
uniform float house_lights;          // Falls to 0 at the end, and leaves the night of the intro.

const vec3 BRASS = vec3(1.0, 0.45, 0.13), MAGENTA = vec3(1.0, 0.04, 0.7);
const float ORBIT_PITCH = 0.42, ORBITS = 6.0; // Of the dial's rings.

// A line `width` wide, seen through a pixel of `footprint`, all in the units of `off`.
float inlay(float off, float width, float footprint) {
    float overlap = 0.5 * (width + footprint) - abs(off);
    return clamp(overlap, 0.0, min(width, footprint)) / footprint;
}

// A light bent along a circle of the sky.
struct Strip {
    vec3 pole;
    float height; // Of the circle, toward its pole.
    float width;
    vec3 toward; // The side on which it is lit.
};

const Strip KEY = Strip(vec3(-0.2, 0.93, -0.3), 0.62, 0.11, vec3(-0.45, 0.72, 0.53));
const Strip COOL_RIM = Strip(vec3(0.97, 0.0, 0.24), 0.72, 0.07, vec3(0.95, 0.3, -0.1));
const Strip WARM_RIM = Strip(vec3(-0.99, 0.0, 0.14), 0.8, 0.05, vec3(-0.9, 0.2, -0.4));
const vec3 BACK_LIGHT = vec3(0.45, 0.45, -0.77); // Only the rim of a ball can mirror it.

float strip_seen(Strip strip, vec3 dir, float spread) {
    return inlay(dot(dir, strip.pole) - strip.height, strip.width, spread) *
           ease(0.1, 0.9, dot(dir, strip.toward));
}

// The light that comes to `p` from `dir`, through a blur of `spread`.
vec3 studio(vec3 p, vec3 dir, float spread) {
    vec3 up = vec3(dir.x, abs(dir.y), dir.z);
    float softbox = square(square(ease(0.2, 1.0, dot(up, KEY.toward))));
    float low = square(square(square(1.0 - up.y)));
    vec3 sky = vec3(1.0, 0.93, 0.85) * (18.0 * strip_seen(KEY, up, spread) + 0.4 * softbox) +
               (cool_light + 0.2) * 9.0 * strip_seen(COOL_RIM, up, spread) +
               (warm_light + 0.1) * 10.0 * strip_seen(WARM_RIM, up, spread) +
               MAGENTA * 3.0 * ease(0.75, 0.95, dot(up, BACK_LIGHT)) +
               cool_light * (0.02 + low * (0.5 - 0.4 * dir.z));

    float dip = max(-dir.y, 0.05), reach = max(p.y, 0.02) / dip;
    float radius = length(p.xz + dir.xz * reach) / ORBIT_PITCH;
    float blur = spread * reach / (dip * ORBIT_PITCH);
    float rings = inlay(fract(radius) - 0.5, 0.06, min(1.5 * blur, 0.94)) *
                  ease(ORBITS + 1.0, ORBITS - 1.0, radius);
    vec3 water = sky * (0.012 + 0.5 * low) + 3.0 * BRASS * rings;
    return mix(water, sky, ease(-spread, spread, dir.y));
}

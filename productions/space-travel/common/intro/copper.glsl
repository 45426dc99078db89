// Seven copper bars, which circle one axis and so pass before and behind each other.
#pragma once
#include "lib/maths.glsl"

const int BARS = 7;
const vec3 BAR_COLORS[BARS] = vec3[](
    vec3(1.0, 0.02, 0.08), vec3(1.0, 0.17, 0.015), vec3(1.0, 0.5, 0.04), vec3(0.02, 0.7, 0.36),
    vec3(0.015, 0.4, 1.0), vec3(0.14, 0.07, 1.0), vec3(0.8, 0.03, 0.75));

// Polished metal, from -1 at a bar's lower edge to 1 at its upper. `sheen` varies along it.
vec3 copper_shade(vec3 color, float across, float sheen) {
    float bulge = max(1.0 - across * across, 0.0);
    float line = 1.0 / (1.0 + square(square(9.0 * (across - 0.36))));
    vec3 body = color * (0.03 + 0.75 * bulge * bulge * ease(-0.75, 0.4, across)) * (0.55 + sheen);
    vec3 bounce = mix(color, vec3(1.0, 0.1, 0.6), 0.4) * ease(0.3, 0.0, abs(across + 0.75));
    return body + 0.16 * bounce + (color + 0.45) * line * (0.25 + 1.7 * sheen * sheen);
}

// The bars over `behind`. `p` is from their axis, in screen units. They have turned by `turn`, each
// follows the last by `gap`, and `twist` radians a unit wind them into a helix.
vec3 copper_bars(vec3 behind, vec2 p, float turn, float gap, float twist, float radius,
                 float flash) {
    vec3 light = behind;
    float depths[BARS], covers[BARS], shadows[BARS];
    vec3 colors[BARS];
    for (int i = 0; i < BARS; i++) {
        float phase = turn - gap * float(i) + twist * p.x, depth = cos(phase);
        float nearness = 1.0 / (1.0 - 0.24 * depth), slope = radius * twist * depth * nearness;
        float thickness = 0.052 * nearness * sqrt(1.0 + slope * slope);
        float across = (p.y - radius * sin(phase) * nearness) / thickness;
        float sheen = 1.0 / (1.0 + square(1.3 * p.x - 1.6 * sin(0.7 * time + 0.5 * float(i))));
        float lit = mix(0.1, 1.0, square(0.5 + 0.5 * depth)) * (1.0 + flash);

        depths[i] = depth;
        covers[i] = saturate((1.0 - abs(across)) * thickness / screen_pixel() + 0.5);
        shadows[i] = 0.75 * ease(2.0, 0.7, abs(across + 0.4));
        colors[i] = copper_shade(BAR_COLORS[i], across, sheen) * lit;
        light += BAR_COLORS[i] * lit * 0.05 / (1.0 + 0.3 * across * across);
    }
    // Each bar shows where no nearer one covers it: no sorting, and every edge stays smooth.
    for (int i = 0; i < BARS; i++) light *= 1.0 - covers[i];
    for (int i = 0; i < BARS; i++) {
        float shown = covers[i];
        for (int j = 0; j < BARS; j++) {
            float lead = depths[j] - depths[i];
            shown *= (1.0 - covers[j] * float(lead > 0.0)) * (1.0 - shadows[j] * saturate(3.0 * lead));
        }
        light += colors[i] * shown;
    }
    return light;
}

// The shape of the logo's glints, and of the star at the end of the tunnel.
#pragma once
#include "lib/maths.glsl"

const float GLINT_REACH = 7.0;

// A star with four points, which end GLINT_REACH from its middle.
float star_glint(vec2 p) {
    vec2 d = abs(p);
    return ease(GLINT_REACH, 0.0, length(d)) /
               (1.0 + square(14.0 * d.x * d.y + 9.0 * min(d.x, d.y))) +
           1.5 / square(1.0 + 2.0 * length_sq(d));
}

// How stars, gas and dust stream through the arms, which they enter by the inner edge.
#pragma once
#include "common/spiral_shape.glsl"

uniform float travel; // Along every orbit, in radii of the disc. It is zero at the sunrise.

// Where the flow has taken what stands at `point` at the sunrise.
vec3 carried(vec3 point) {
    point.xz = rotate(point.xz, orbit_angle(length(point.xz), travel));
    return point;
}

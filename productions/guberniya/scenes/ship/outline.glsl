// The ship's primitives alone, which hold all of it.
#pragma once
#include "hull.glsl"

float field(Probe at) {
    float other = 0.0;
    return nearest_part(at.point, other).outline;
}

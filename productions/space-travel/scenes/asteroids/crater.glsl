// The cross-section of a crater.
#pragma once
#include "lib/maths.glsl"

const float CRATER_REACH = 1.6; // Radii, to the end of the ejecta.

// Height in radii, `out_by` radii from the centre: a bowl, and a raised rim that falls away
// outside. With `age`, from 0 to 1, the bowl fills and the rim wears round.
float crater_height(float out_by, float age) {
    float bowl = 0.5 * out_by * out_by - 0.36;
    float ejecta = 0.14 * square(max(CRATER_REACH - out_by, 0.0) / (CRATER_REACH - 1.0));
    return smooth_min(max(bowl, -0.31), ejecta, mix(0.04, 0.35, age)) * mix(1.0, 0.35, age);
}

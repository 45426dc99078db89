// What the ground and the sky share.
#pragma once
#include "kit/camera.glsl"
#include "planet.glsl"

uniform mat3 planet_basis;
uniform vec3 planet_sun;

// The thin haze that the ships fly in, as it shows above the limb. Far hulls stand dark against it.
vec3 high_haze(vec3 dir) {
    float altitude = dir.y - LIMB_RISE;
    float thickness = exp(-9.0 * abs(altitude)) * ease(-0.03, 0.0, altitude);
    float sunward = dot(dir, planet_sun);
    return vec3(0.006, 0.024, 0.066) * thickness * square(0.6 + 0.6 * sunward) +
           vec3(0.001, 0.012, 0.022) * 0.06 / (1.06 - sunward) * ease(-0.03, 0.0, altitude);
}

// The wormhole's mouth as the camera sees it. It is at the origin, and 1 in radius.
#pragma once
#include "kit/camera.glsl"
#include "lib/maths.glsl"

uniform float mouth_angle; // From the mouth's centre to its rim. It opens past a right angle.
uniform float far_zoom;    // How large the far sky looks through the centre of the mouth.
uniform float far_turn;    // How far the far sky is turned about the axis.
uniform float throat;      // How far the camera has fallen in, from 0 to 1.
uniform float dawn;        // How bright the far side is. It rises from 1 as the throat ends.

uniform Notes kick = "kick"; // What the photon ring and the throat beat to

const vec3 GOLD = vec3(1.0, 0.33, 0.07), TEAL = vec3(0.015, 0.2, 0.46), ICE = vec3(0.5, 0.78, 1.0);
const vec3 WHITE_GOLD = vec3(1.0, 0.68, 0.36);

vec3 mouth_axis() { return -normalize(camera_eye); }

// Right, up and along the axis, as the camera has them.
mat3 mouth_basis() {
    vec3 axis = mouth_axis(), right = normalize(cross(axis, camera_basis[1]));
    return mat3(right, cross(right, axis), axis);
}

// The angle of a unit ray from the mouth's centre.
float off_axis(vec3 dir) { return atan(length(cross(dir, mouth_axis())), dot(dir, mouth_axis())); }

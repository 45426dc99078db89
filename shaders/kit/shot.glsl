// A camera made of parameters, so that the timeline and Rocket's tracks direct it. Camera keys
// overrule them. To see where it really is, read "kit/camera.glsl".
#pragma once
#pragma part shot
#include "kit/camera.glsl"

uniform vec3 eye = vec3(0.0, 1.0, 4.0);    // Where the camera stands
uniform vec3 target = vec3(0.0, 0.0, 0.0); // What it looks at
uniform float fov = 58.0;                  // [1, 170] Its vertical angle of view, in degrees
uniform float roll = 0.0;                  // [-180, 180] Its bank to the right, in degrees

// A pinhole camera in a right-handed world with +y up. The frame spans -1 to 1 vertically at any
// aspect, so a wider frame only shows more at the sides. Shaders get it from "kit/camera.glsl".
#pragma once

#include <orrery/maths.h>
#include <stdbool.h>

typedef struct {
    vec3s eye, target;
    vec3s up;                  // Default: +y.
    float roll;                // Positive banks to the right.
    float focal;               // In half frame heights: 1 / tan(fov / 2). Default: 1.8.
    float near_clip, far_clip; // Default: 0.1 and 10,000.
} camera_pose;

typedef struct {
    vec3s eye, right, up, forward;
    float focal, aspect, near_clip, far_clip;
    mat4s matrix; // World to clip space.
} camera_view;

camera_view camera_view_from(camera_pose pose, float aspect);

// x and y in screen units (y from -1 to 1, x from -aspect to aspect), and in z the distance along
// `forward`. Behind the camera z is negative, and x and y mean nothing.
vec3s camera_project(const camera_view *view, vec3s point);

// False only if the sphere is certainly out of view.
bool camera_sees(const camera_view *view, vec3s centre, float radius);

// Sends the camera to a fragment shader that includes "kit/view.glsl". For vertex shaders.
#pragma once
#include "kit/camera.glsl"

flat out vec3 view_eye;
flat out mat3 view_rays;

void view_emit() {
    vec2 first = screen_point(vec2(0.0)), stride = 2.0 * vec2(frame_aspect(), 1.0) / resolution;
    mat3 to_lens = mat3(stride.x, 0.0, 0.0, 0.0, stride.y, 0.0, first, camera_focal);
    view_eye = camera_eye;
    view_rays = camera_basis * to_lens / camera_focal;
}

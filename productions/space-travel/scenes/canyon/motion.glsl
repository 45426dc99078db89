// How far the picture moves while the shutter is open.
#pragma once
#include "kit/camera.glsl"

uniform mat4 shutter_matrix; // The camera's, when the shutter opened.

// In pixels of the frame, for a pixel of this pass. The floor is mostly water, and what that
// reflects is far off and moves little.
vec2 motion_at(vec2 pixel, float remoteness) {
    vec3 ray = camera_basis * vec3(screen_point(pixel) / camera_focal, 1.0);
    vec3 p = camera_eye + ray * exp2(remoteness);
    vec4 before = shutter_matrix * vec4(p, 1.0);
    vec2 moved = pixel / resolution - 0.5 - 0.5 * before.xy / before.w;
    return moved * frame_size * (p.y < 0.1 ? 0.25 : 1.0);
}

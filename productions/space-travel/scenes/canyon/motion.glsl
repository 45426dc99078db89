// How far the picture moves while the shutter is open.
#pragma once
#include "kit/view.glsl"

uniform mat4 shutter_matrix; // The camera's, when the shutter opened.

// In pixels of the frame, for this pixel. The floor is mostly water, and what that
// reflects is far off and moves little.
vec2 motion_at(float remoteness) {
    vec3 p = view_eye + view_ray() * exp2(remoteness);
    vec4 before = shutter_matrix * vec4(p, 1.0);
    vec2 moved = gl_FragCoord.xy / resolution - 0.5 - 0.5 * before.xy / before.w;
    return moved * frame_size * (p.y < 0.1 ? 0.25 : 1.0);
}

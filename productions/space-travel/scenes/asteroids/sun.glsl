// Where the sun is on the screen.
#pragma once
#include "kit/camera.glsl"
#include "light.glsl"

// In screen units. When it is abeam or behind, this is some point far outside the frame.
vec2 sun_point() {
    vec3 seen = to_sun * camera_basis;
    return camera_focal * seen.xy / max(seen.z, 0.2);
}

vec2 screen_uv(vec2 point) { return 0.5 + 0.5 * point / vec2(frame_aspect(), 1.0); }

// 1 while the sun is in the frame, and 0 once it is well outside.
float sun_in_view() {
    vec2 outside = max(abs(sun_point()) - vec2(frame_aspect(), 1.0), 0.0);
    return ease(0.6, 0.0, length(outside)) * ease(0.2, 0.4, dot(to_sun, camera_basis[2]));
}

// Shafts are a radial blur in two passes: short steps, then strides as long as all of those
// together. So 6 + 8 taps do the work of 48. Each step is this share nearer to the sun.
const int SHAFT_STEPS = 6, SHAFT_STRIDES = 8;
const float SHAFT_STEP = 0.965;

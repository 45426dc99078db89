// Threads of light, for vertex shaders that streak.frag follows.
#pragma once
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/maths.glsl"

out vec2 streak_point; // It fades toward -1 and 1 on each axis.
out vec3 streak_color;

// One edge of a ribbon that passes through `point` along `tangent`, turned to face the eye. It is
// never narrower than the pixels allow, and dims as it is widened.
void streak_emit(vec3 point, vec3 tangent, float radius, vec2 corner, vec3 color) {
    vec3 to_eye = camera_eye - point, across = cross(tangent, to_eye);
    float drawn = max(radius, 1.6 * length(to_eye) * camera_pixel_angle());
    across *= corner.y * drawn * inversesqrt(length_sq(across) + 1e-12);
    streak_point = corner;
    streak_color = color * radius / drawn * ease(0.4, 1.6, length(to_eye));
    gl_Position = camera_matrix * vec4(point + across, 1.0);
}

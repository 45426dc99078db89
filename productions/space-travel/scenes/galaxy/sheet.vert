// Covers the frame, and spares each of its pixels the work of finding its ray.
#include "kit/camera.glsl"
#include "kit/quad.glsl"

out vec2 uv;
out vec3 ray;               // Not of unit length.
flat out float pixel_angle; // The frame's, whatever the target's size.

void main() {
    vec2 corner = quad_corner();
    uv = 0.5 + 0.5 * corner;
    ray = camera_basis * vec3(screen_point(uv * resolution), camera_focal);
    pixel_angle = 2.0 / (frame_size.y * camera_focal);
    gl_Position = vec4(corner, 0.0, 1.0);
}

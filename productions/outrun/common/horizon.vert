// Covers the sky's side of the horizon or the floor's, so that no pixel pays for both.
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform float side; // 1 for the sky, which overlaps a little, and -1 for the floor.

void main() {
    vec2 corner = quad_corner();
    vec3 rise = vec3(0.0, 1.0, 0.0) * camera_basis;
    float x = corner.x * frame_aspect(), outward = side * sign(rise.y);
    float overlap = 0.05 * outward * max(side, 0.0);
    float horizon = -(rise.x * x + rise.z * camera_focal) / rise.y - overlap;
    gl_Position = quad_position(vec2(x, corner.y < 0.0 ? horizon : horizon + 9.0 * outward));
}

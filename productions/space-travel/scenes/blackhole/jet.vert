// A plume along a pole, as one tapering quad that turns about the axis to face the camera.
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform float pole; // 1 for the upper and -1 for the lower.

out vec3 place; // Across the jet, along it, and its half width there.

const float LENGTH = 16.0, ROOT = 2.0;

void main() {
    vec2 corner = quad_corner();
    float along = corner.y > 0.0 ? LENGTH : ROOT, half_width = 0.05 + 0.13 * along;
    vec3 level = normalize(vec3(camera_eye.z + 1e-6, 0.0, -camera_eye.x));
    place = vec3(corner.x * half_width, along, half_width);
    vec3 point = level * place.x + vec3(0.0, pole * (along + 0.5), 0.0);
    gl_Position = progress > 0.45 ? camera_matrix * vec4(point, 1.0) : QUAD_HIDDEN;
}

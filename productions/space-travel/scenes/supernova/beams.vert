// The pulsar's two beams: a wedge each, turned about its own axis to face the eye.
#include "blast.glsl"
#include "kit/quad.glsl"

out vec3 wedge; // Across and along it, and how far it is turned from the eye.

void main() {
    vec3 axis = normalize(beam) * (quad_index() == 0u ? 1.0 : -1.0);
    vec3 side = cross(axis, normalize(camera_eye));
    float along = 0.5 + 0.5 * quad_corner().y, turned = length(side) + 1e-5;
    wedge = vec3(quad_corner().x * (along + 0.004), along, turned);
    vec3 point = 1.5 * radius * (axis * along + 0.13 * wedge.x * side / turned);
    gl_Position = camera_matrix * vec4(point, 1.0);
}

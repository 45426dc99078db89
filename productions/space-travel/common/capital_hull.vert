// Ships never turn, so the hull is lit in its own space. An instance is one section of a ship: its
// data is where that section lies in the ship, and the ship's heat.
#include "kit/camera.glsl"
#include "kit/instance.glsl"
#include "kit/vertex.glsl"

out vec3 hull_position, hull_normal;
out vec4 hull_material;
flat out vec4 hull_eye; // And in w the heat.

void main() {
    Instance section = instance_fetch();
    hull_position = vertex_position + section.data.xyz;
    hull_normal = section.axes * vertex_normal;
    hull_material = vertex_material;
    hull_eye = section.data + vec4(camera_eye - section.origin, 0.0);
    gl_Position = camera_matrix * vec4(instance_point(section, vertex_position), 1.0);
}

// An instance is one section of a ship, or a skiff. Its data is the number of the ship.
#include "kit/camera.glsl"
#include "kit/instance.glsl"
#include "kit/vertex.glsl"

flat out vec4 hull_facing; // The normal, and the number of the ship.
out vec4 hull_paint;

void main() {
    Instance section = instance_fetch();
    hull_facing = vec4(normalize(section.axes * vertex_normal), section.data.x);
    hull_paint = vertex_material;
    gl_Position = camera_matrix * vec4(instance_point(section, vertex_position), 1.0);
}

// Places a chunk, morphing it toward its next level of detail.
#include "kit/camera.glsl"
#include "kit/instance.glsl"
#include "kit/vertex.glsl"
#include "world.glsl"

out vec3 position;
out vec3 model_normal;
out vec3 grain_place; // In the fracture volume.
flat out vec3 axis_x; // Of the model, in the world.
flat out vec3 axis_y;
flat out float dice; // A random number.
flat out float size;
flat out vec3 sheet; // Its colour from afar.

void main() {
    Instance chunk = instance_fetch();
    vec3 point = vertex_position * mix(1.0, vertex_material.w, chunk.fade);
    model_normal = mix(vertex_normal, vertex_material.xyz, chunk.fade);
    dice = chunk.data.x;
    size = chunk.data.y;
    grain_place = point * 0.3 * sqrt(size) + 37.0 * dice;
    axis_x = normalize(chunk.axes[0]);
    axis_y = normalize(chunk.axes[1]);
    sheet = sheet_color(chunk.origin, camera_eye);
    position = instance_point(chunk, point);
    gl_Position = camera_matrix * vec4(position, 1.0);
}

// Places a chunk, morphing it toward its next level of detail.
#include "kit/camera.glsl"
#include "kit/instance.glsl"
#include "kit/vertex.glsl"
#include "world.glsl"

out vec3 position;
out vec3 model_normal;
out vec3 grain_place;     // In the fracture volume.
flat out vec4 turn_x;     // Two of its axes in the world; in w, a random number and its size.
flat out vec4 turn_y;
flat out vec3 sheet;

void main() {
    Instance chunk = instance_fetch();
    vec3 point = vertex_position * mix(1.0, vertex_material.w, chunk.fade);
    model_normal = mix(vertex_normal, vertex_material.xyz, chunk.fade);
    grain_place = point * 0.17 * sqrt(chunk.data.y) + 37.0 * chunk.data.x;
    turn_x = vec4(normalize(chunk.axes[0]), chunk.data.x);
    turn_y = vec4(normalize(chunk.axes[1]), chunk.data.y);
    sheet = sheet_color(chunk.origin, normalize(chunk.origin - camera_eye));
    position = instance_point(chunk, point);
    gl_Position = camera_matrix * vec4(position, 1.0);
}

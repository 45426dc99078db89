// One sheet of the remnant. It keeps its shape as it grows.
#include "kit/vertex.glsl"
#include "remnant_view.glsl"

out vec2 uv;
out float facing, toward_eye, glow;
flat out float sheet;

void main() {
    vec3 place = vertex_position * remnant_radius, dir = normalize(place - remnant_eye);
    sheet = vertex_material.z;
    uv = vertex_material.xy + vec2(0.37 * sheet, 0.0);
    facing = dot(vertex_normal, dir);
    toward_eye = -dot(vertex_position, dir);

    // The far side shines through all the rest, and so more dimly.
    glow = remnant_glow(vertex_position) * (0.75 + 0.45 * toward_eye);
    gl_Position = remnant_matrix * vec4(place, 1.0);
}

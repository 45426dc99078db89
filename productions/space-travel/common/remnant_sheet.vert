// One sheet of the remnant. It keeps its shape as it grows.
#include "kit/vertex.glsl"
#include "lib/maths.glsl"
#include "remnant_view.glsl"

out vec2 uv;
out float facing, glow;

void main() {
    vec3 place = vertex_position * remnant_radius, dir = normalize(place - remnant_eye);
    float sheet = vertex_material.z;
    uv = vertex_material.xy + vec2(0.37 * sheet, 0.0);
    facing = dot(vertex_normal, dir);

    // Close to, its lace would be a blur, so it thins away.
    float range = distance(place, remnant_eye) / remnant_radius;
    glow = 0.35 * remnant_glow(vertex_position) * ease(0.3, 0.9, range);
    // The front shows only from outside, and the lace only as it cools.
    float outside = ease(1.0, 1.3, length(remnant_eye) / remnant_radius);
    glow *= sheet < 0.5 ? outside * (1.15 + 3.0 * remnant_heat) : 1.0 - square(remnant_heat);
    gl_Position = remnant_matrix * vec4(place, 1.0);
}

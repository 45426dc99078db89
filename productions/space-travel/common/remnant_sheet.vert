// One sheet of the remnant. It keeps its shape as it grows.
#include "kit/vertex.glsl"

uniform mat4 remnant_matrix;
uniform vec3 remnant_eye;
uniform float remnant_radius, remnant_pulse, remnant_brightness;

out vec2 uv;
out float facing, glow;
flat out float sheet;

void main() {
    vec3 place = vertex_position * remnant_radius, dir = normalize(place - remnant_eye);
    sheet = vertex_material.z;
    uv = vertex_material.xy + vec2(0.37 * sheet, 0.0);
    facing = dot(vertex_normal, dir);

    // The far side shines through all the rest, and so more dimly.
    float ripple = (length(vertex_position) - remnant_pulse) / 0.12;
    glow = remnant_brightness * (0.75 - 0.45 * dot(vertex_position, dir)) *
           (1.0 + 0.9 * exp(-ripple * ripple));
    gl_Position = remnant_matrix * vec4(place, 1.0);
}

// Three quads for each arrival: the streak that it leaves, the flash at its bow, and the shock ring
// that it comes through.
#include "kit/camera.glsl"
#include "kit/quad.glsl"

uniform vec4 jumps[12]; // Where each ship is, and the seconds since it arrived.

out vec2 corner;
flat out float age, life; // Seconds so far, and in all.
flat out int kind;

vec2 on_screen(vec3 point) {
    vec3 seen = camera_space(point);
    return seen.xy * camera_focal / max(seen.z, 1.0);
}

void main() {
    vec4 jump = jumps[int(quad_index()) / 3];
    kind = int(quad_index()) % 3;
    age = jump.w;
    corner = quad_corner();
    vec3 bow = jump.xyz + vec3(0.0, 0.0, 100.0);
    float size = sqrt(min(200.0 * camera_focal / max(camera_space(bow).z, 1.0), 1.5));

    if (kind == 0) {
        vec3 point = bow - vec3(0.0, 0.0, corner.x > 0.0 ? 0.0 : 9000.0);
        vec3 side = normalize(cross(point - camera_eye, vec3(0.0, 0.0, 1.0)));
        gl_Position = camera_matrix * vec4(point + side * corner.y * 42.0, 1.0);
    } else if (kind == 2) {
        float radius = 125.0 * (1.0 - exp(-4.0 * max(age, 0.0))) + 10.0;
        gl_Position = camera_matrix * vec4(jump.xyz + vec3(corner * radius, 30.0), 1.0);
    } else {
        size *= age < 0.0 ? 0.6 : 1.0;
        gl_Position = quad_position(on_screen(bow) + corner * size * vec2(2.0, 0.5));
        gl_Position.z = -1.0; // It is in the lens, so nothing hides it.
    }
    life = kind == 0 ? 1.1 : 0.55;
    if (age < (kind == 1 ? -0.3 : 0.0) || age > life) gl_Position = QUAD_HIDDEN;
}

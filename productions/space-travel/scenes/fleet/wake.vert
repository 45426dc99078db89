// Three ribbons astern of each ship: the air that its engines have set glowing. They all run back
// to one point of the sky, which is what ties the formation together.
#include "common/capital_space.glsl"
#include "kit/camera.glsl"
#include "kit/quad.glsl"
#include "lib/maths.glsl"

uniform vec4 jumps[12]; // As in jump.vert.

out vec3 wake; // Across it from -1 to 1, along it from 0 to 1, and its strength.

void main() {
    const float LENGTH = 1400.0, HALF_WIDTH = 5.0, PITCH = 17.0;
    vec4 jump = jumps[int(quad_index()) / 3];
    float engine = float(int(quad_index()) % 3 - 1);
    vec2 corner = quad_corner();
    float along = 0.5 + 0.5 * corner.x;
    vec3 point = jump.xyz + vec3(PITCH * engine, 0.0, SHIP_STERN - LENGTH * along);

    // Where pixels force a ribbon wider it dims.
    float width = max(HALF_WIDTH, 2.5 * camera_pixel_angle() * distance(point, camera_eye));
    vec3 side = normalize(cross(point - camera_eye, vec3(0.0, 0.0, 1.0)) + 1e-6);
    float strength = ease(0.05, 0.4, jump.w) * (1.0 - 0.45 * abs(engine)) * thrust();
    wake = vec3(corner.y, along, strength * HALF_WIDTH / width);
    gl_Position = camera_matrix * vec4(point + side * corner.y * width, 1.0);
    if (jump.w < 0.0) gl_Position = QUAD_HIDDEN;
}

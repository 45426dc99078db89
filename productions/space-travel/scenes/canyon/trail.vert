// A ribbon of vapour from a wing tip, turned to face the eye.
#include "kit/camera.glsl"
#include "kit/quad.glsl"

const int POINTS = 16;

uniform vec3 trail[POINTS]; // From the tip back.

out vec3 position;
out float across, strength;

void main() {
    vec2 corner = quad_corner();
    int i = int(quad_index()) + int(corner.x > 0.0);
    float age = float(i) / float(POINTS - 1), away = distance(trail[i], camera_eye);
    vec3 side = cross(trail[min(i + 1, POINTS - 1)] - trail[max(i - 1, 0)], trail[i] - camera_eye);

    // Never thinner than a pixel: it fades instead.
    float width = 0.04 + 0.45 * age, drawn = max(width, 1.5 * away * camera_pixel_angle());
    position = trail[i] + corner.y * drawn * side / max(length(side), 1e-4);
    across = corner.y;
    strength = min(12.0 * age, 1.0) * (1.0 - age) * (1.0 - age) * 0.09 / drawn *
               smoothstep(4.0, 12.0, away);
    gl_Position = camera_matrix * vec4(position, 1.0);
}

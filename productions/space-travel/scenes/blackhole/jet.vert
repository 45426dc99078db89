// A plume along a pole, as a strip of quads that turns about the axis to face the camera. Each
// corner is drawn where the lens shows it, which lifts the root and spreads it round the shadow.
#include "kit/quad.glsl"
#include "ray.glsl"

uniform float pole; // 1 for the upper and -1 for the lower.
uniform int segments;

out vec3 place; // Across the jet, along it, and its half width there.

const float LENGTH = 16.0, ROOT = 1.6;

void main() {
    vec2 corner = quad_corner();
    // The joints crowd toward the root, where the lens is strongest.
    float joint = (float(quad_index()) + 0.5 + 0.5 * corner.y) / float(segments);
    float along = ROOT * pow(LENGTH / ROOT, joint);
    // It is gathered from a funnel, and sways as its axis wobbles.
    float half_width = 0.05 + 0.13 * along + 1.3 * exp(1.1 * (ROOT - along));
    float sway = 0.02 * (along - ROOT) * sin(0.75 * along - 1.9 * time);
    vec3 level = normalize(vec3(camera_eye.z + 1e-6, 0.0, -camera_eye.x));
    place = vec3(corner.x * half_width, along, half_width);
    vec3 point = lensed_position(level * (place.x + pole * sway) + vec3(0.0, pole * along, 0.0));
    gl_Position = progress > 0.45 ? camera_matrix * vec4(point, 1.0) : QUAD_HIDDEN;
}

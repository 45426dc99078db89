// A length of the ribbon that a wing tip leaves behind it.
#include "heading.glsl"
#include "kit/quad.glsl"

const int TRAIL_POINTS = 32; // As in warp.c.

uniform vec3 trail[TRAIL_POINTS]; // From the tip back.

out vec3 light;
out float across;

vec3 projected(int index) {
    vec3 seen = camera_space(trail[clamp(index, 0, TRAIL_POINTS - 1)]);
    return vec3(seen.xy, 1.0) * camera_focal / max(seen.z, 0.3);
}

void main() {
    vec2 corner = quad_corner();
    int index = int(quad_index()) + int(corner.x > 0.0);
    vec3 here = projected(index);
    vec2 along = normalize(projected(index + 1).xy - projected(index - 1).xy + 1e-6);
    float age = float(index) / float(TRAIL_POINTS - 1);
    float wanted = 0.016 * here.z * (1.0 - age), width = max(wanted, 1.5 * screen_pixel());
    vec3 hue = mix(CYAN, BLUE, sqrt(age));
    light = hue * 4.0 * square(1.0 - age) * haste * wanted / width;
    across = corner.y;
    gl_Position = quad_position(here.xy + vec2(-along.y, along.x) * across * width);
}

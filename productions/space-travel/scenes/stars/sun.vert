// The sun's glare, as it clears the planet's limb. The surge draws it out sideways.
#include "kit/quad.glsl"
#include "view.glsl"

uniform float surge;

out vec2 local;
flat out vec3 light;

const float RADIUS = 1.3; // In screen units.

void main() {
    float clearance = distance(SUNRISE, disc.xy) - disc.z;
    // Its first light has come through the air, and is red.
    vec3 through = smoothstep(vec3(-0.16, -0.14, -0.13), vec3(0.04, 0.13, 0.2), vec3(clearance));
    vec3 hue = mix(vec3(1.3, 1.1, 0.95), vec3(0.06, 0.4, 0.9), ease(0.25, 0.6, surge));
    light = through * hue * ease(0.3, 0.6, passed);
    local = quad_corner();
    vec2 corner = SUNRISE + RADIUS * local * vec2(1.0 + 4.0 * surge, 1.0 - 0.6 * surge);
    gl_Position = light.r > 0.0 ? quad_position(corner) : QUAD_HIDDEN;
}

// The sun's glare, as it clears the planet's limb. The surge draws it out sideways.
#include "kit/quad.glsl"
#include "view.glsl"

uniform float surge;

out vec2 local;
flat out vec3 light;

const float RADIUS = 1.3; // In screen units.

void main() {
    vec2 centre = sun_place();
    float clearance = distance(centre, disc.xy) - disc.z;
    // Its first light has come through the air, and is red.
    vec3 through = smoothstep(vec3(-0.002, 0.0, 0.002), vec3(0.02, 0.026, 0.034), vec3(clearance));
    vec3 hue = mix(vec3(1.5, 1.4, 1.3), vec3(1.1, 1.5, 2.2), ease(0.05, 0.25, surge));
    hue = mix(hue, vec3(0.12, 0.5, 1.4), ease(0.25, 0.7, surge));
    light = through * hue * step(0.0, passed);
    local = quad_corner();
    vec2 corner = centre + RADIUS * local * vec2(1.0 + 4.0 * surge, 1.0 - 0.6 * surge);
    gl_Position = light.r > 0.0 ? quad_position(corner) : QUAD_HIDDEN;
}

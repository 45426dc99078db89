// A spark that spirals down the vortex, drawn out over the way that it has just come.
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "mouth.glsl"

uniform float gas, gathered;

flat out vec3 light;
out vec3 local;

// Its place in the camera's space, at a `life` from 0 to 1.
vec3 in_vortex(vec3 dice, float life) {
    float radius = 1.0 + (1.0 + 3.0 * dice.y) * (1.0 - life) * (1.0 - 0.4 * life);
    vec2 around = rotate(vec2(radius, 0.0), TAU * (dice.x + 0.75 / radius - 0.16 * log(radius)));
    return camera_space(vec3(around, 0.35 * dice.z * (radius - 1.0)));
}

void main() {
    uint id = quad_index();
    vec3 dice = hash_unit3(id, 1u), look = hash_unit3(id, 2u);
    float life = fract(look.x + 0.11 * time);
    vec3 head = in_vortex(dice, life), tail = in_vortex(dice, life - 0.012);
    float rim = off_axis(camera_basis * normalize(head)) / mouth_angle;
    float seen = gas * gathered * ease(1.0, 1.1, rim) * ease(0.0, 0.4, life) *
                 ease(1.0, 0.95, life) * ease(0.3, 0.6, min(head.z, tail.z));

    const float FINEST = 0.0022; // Screen units.
    float radius = max(FINEST, 1.4 * screen_pixel());
    vec3 hue = mix(GOLD + 0.08, ICE, step(0.6, look.z));
    light = hue * seen * 0.06 / (look.y + 0.015) * FINEST / radius;
    gl_Position = quad_streak(tail.xy * camera_focal / max(tail.z, 0.1),
                              head.xy * camera_focal / max(head.z, 0.1), radius, local);
    if (seen < 0.002) gl_Position = QUAD_HIDDEN;
}

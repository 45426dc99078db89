// A spark that the wormhole has caught. Some spiral down the vortex, and the rest stream past in
// the throat. Each is drawn out over the way that it has just come.
#include "kit/quad.glsl"
#include "lib/hash.glsl"
#include "mouth.glsl"

uniform float gas, gathered, plunged;

flat out vec3 light;
out vec3 local;

// Both give the place in the camera's space, at a `life` from 0 to 1.
vec3 in_vortex(vec3 dice, float life) {
    float radius = 1.0 + (1.0 + 3.0 * dice.y) * (1.0 - life) * (1.0 - 0.4 * life);
    vec2 around = rotate(vec2(radius, 0.0), TAU * (dice.x + 0.75 / radius - 0.16 * log(radius)));
    return camera_space(vec3(around, 0.35 * dice.z * (radius - 1.0)));
}

vec3 in_throat(vec3 dice, float life) {
    float angle = TAU * dice.x - 2.2 * life * life + 0.4 * time;
    vec2 around = rotate(vec2(1.0 + 1.5 * dice.y, 0.0), angle);
    return vec3(around, 0.0) + (mouth_axis() * camera_basis) * mix(9.0, 0.6, life);
}

void main() {
    uint id = quad_index();
    vec3 dice = hash_unit3(id, 1u), look = hash_unit3(id, 2u);
    bool deep = id % 3u == 0u;
    float life = fract(look.x + (deep ? 1.3 * plunged : 0.11 * time));
    vec3 head = deep ? in_throat(dice, life) : in_vortex(dice, life);
    vec3 tail = deep ? in_throat(dice, life - 0.05 * throat) : in_vortex(dice, life - 0.008);

    float angle = off_axis(camera_basis * normalize(head)), rim = angle / mouth_angle;
    float seen = deep ? 1.4 * throat * ease(1.0, 0.9, rim) * ease(0.5, 0.9, angle / far_zoom)
                      : gas * (0.2 + 0.8 * gathered) * ease(1.0, 1.1, rim);
    seen *= ease(0.0, 0.4, life) * ease(1.0, 0.95, life) * ease(0.3, 0.6, min(head.z, tail.z));

    const float FINEST = 0.003; // Screen units.
    float radius = max(FINEST, 1.4 * screen_pixel());
    vec3 hue = mix(GOLD + 0.08, ICE, step(0.6, look.z));
    light = hue * seen * 0.06 / (look.y + 0.015) * FINEST / radius;
    gl_Position = quad_streak(tail.xy * camera_focal / max(tail.z, 0.1),
                              head.xy * camera_focal / max(head.z, 0.1), radius, local);
    if (seen < 0.002) gl_Position = QUAD_HIDDEN;
}

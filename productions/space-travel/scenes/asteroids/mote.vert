// Grains of dust rushing past, drawn out by the shutter. They fill a box that wraps round the eye.
#include "lib/hash.glsl"
#include "light.glsl"
#include "streak.glsl"

uniform vec3 travel;           // Of the camera, while the shutter is open.
uniform Notes glitter = "hat"; // What makes the motes glitter

const float BOX = 36.0;

void main() {
    float dice = hash_unit(quad_index(), 1u);
    vec3 offset = BOX * (fract(hash_unit3(quad_index(), 2u) - camera_eye / BOX) - 0.5);
    float distance = length(offset), chosen = float((int(quad_index()) + glitter.count) % 4 == 0);
    float backlit = exp(2.5 * (dot(offset, to_sun) / (distance + 1e-3) - 1.0));
    vec3 color = (DUST_GLOW * (0.1 + 1.1 * backlit) + 1.3 * SKYLIGHT) * (0.15 + 0.7 * dice * dice);
    color *= ease(0.5 * BOX, 0.3 * BOX, distance) * ease(0.0, 7.0, distance);
    color *= (1.0 + 2.5 * chosen * note_pulse(glitter, 14.0));
    vec2 corner = quad_corner();
    streak_emit(camera_eye + offset + 0.5 * corner.x * travel, travel, 0.009, corner, color);
}

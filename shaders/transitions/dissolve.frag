// The picture crumbles to glinting dust, along a ragged front that spreads from the centre.
#include "lib/hash.glsl"
#include "lib/noise.glsl"

const float GRAINS_PER_UNIT = 180.0; // 360 rows: whole pixels at 360, 720, 1080 and 2160 lines.
const float TURN = 0.1;              // The part of the transition that one grain takes.

vec3 transition(vec2 pixel) {
    vec2 point = screen_point(pixel);
    vec2 dice = hash2(floor(point * GRAINS_PER_UNIT));
    float outward = min(length(point) / length(vec2(frame_aspect(), 1.0)), 1.0);
    float ragged = 0.65 * noise_value(4.0 * point) + 0.35 * noise_value(13.0 * point);
    float start = (0.74 * outward + 0.14 * ragged + 0.12 * dice.x) * (1.0 - TURN);
    float turned = clamp((progress - start) / TURN, 0.0, 1.0);
    float glint = 4.0 * turned * (1.0 - turned);
    return mix(outgoing_at(pixel), incoming_at(pixel), turned) * (1.0 + 1.2 * glint) +
           vec3(0.35, 0.6, 1.2) * glint * (0.025 + 1.5 * pow(dice.y, 40.0));
}

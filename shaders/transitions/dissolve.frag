// Square tiles turn over one by one, from the centre outward, each with a glint as it goes.
#include "lib/hash.glsl"

const float TILES_PER_UNIT = 22.5; // 45 rows: whole pixels at 360, 720, 1080 and 2160 lines.
const float TURN = 0.12;           // The part of the transition that one tile takes.

vec3 transition(vec2 pixel) {
    vec2 tile = floor(screen_point(pixel) * TILES_PER_UNIT + vec2(0.0, 0.5));
    float outward = length(tile / TILES_PER_UNIT) / length(vec2(frame_aspect(), 1.0));
    float start = mix(hash(tile), min(outward, 1.0), 0.45) * (1.0 - TURN);
    float turned = clamp((progress - start) / TURN, 0.0, 1.0);
    float glint = 4.0 * turned * (1.0 - turned);
    return mix(outgoing_at(pixel), incoming_at(pixel), turned) * (1.0 + 1.5 * glint) +
           vec3(0.01, 0.03, 0.08) * glint * hash(tile + 71.0);
}

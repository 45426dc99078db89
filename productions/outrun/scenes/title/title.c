// The sign lights letter by letter before a neon triangle, turns to chrome and flies overhead.
#include "common/world.h"

static void cast(outrun_set *set) {
    float beat = set->beat, leaving = powf(fmaxf(beat - (CUBE - 4), 0) / 4, 3);
    mat4s place =
        scaled(placed_at(0, 7.6f + 26 * leaving, -14 + 34 * leaving), 1.85f + 0.015f * set->kick);
    outrun_sign(set, place, beat);

    // Each beat sends one more triangle back toward where the cube will be.
    for (int i = 0; i < 6; i++) {
        float depth = i ? (float)i - 1 + fract(outrun_steps(beat)) : 0;
        float power = i ? 1.5f * smoothstep(5, 0, depth) * saturate(beat - 16) : 3 + 2 * set->kick;
        mat4s frame = moved(place, 0, -0.2f, -1.5f - 2.5f * depth);
        for (int side = 0; side < 3; side++, frame = turned(frame, Z, TAU / 3)) {
            float drawn = saturate(outrun_steps(beat / 4) - (float)side);
            vec3s from = placed(frame, -5.4f, -3.12f, 0), to = placed(frame, 5.4f, -3.12f, 0);
            outrun_line(&set->back, from, blend(from, to, drawn),
                        blend(CYAN, PINK, saturate(depth / 2)), power * (1 - leaving), 0.045f);
        }
    }
}

OUTRUN_SCENE(title, TITLE, cast);

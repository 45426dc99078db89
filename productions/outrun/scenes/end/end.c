// The end card hangs among the stars, over the octahedron.
#include "common/world.h"

static void cast(outrun_set *set) {
    float beat = set->beat - END;
    outrun_octahedron(set);
    mat4s card = moved(turned(placed_at(0, 32, 8), X, 0.71f), 0, 4.9f, -12);
    outrun_sign(set, card, beat < 4 ? 4 * beat : beat + 12);
    outrun_write(set, scaled(moved(card, -8.45f, -11.3f, 0), 0.07f),
                 "AFTER \"DEMOSCENE\" BY CHARLOTTE AVRA", VEC3(2, 2.6f, 3), 9 * (beat - 4));
}

OUTRUN_SCENE(end, END, cast);

// The picture is painted over the bars as it is decoded. Then it moves, birds cross it, and it
// dissolves by columns into the arena.
#include "common/effects.h"

static void sunset_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, painted = between(0, 8, beat), dissolved = between(42, 47.5f, beat);
    mega_bar_wheel(&m, SCENE_BEATS + beat, false, BAR_LEVEL);
    mega_sunset(&m, beat, painted, between(26, 42, beat));
    mega_flock(beat - 8, m.sprites);
    if (dissolved > 0) {
        machine next = mega_begin(rom, f);
        mega_arena(&next, beat - SCENE_BEATS);
        mega_dissolve(&m, next.screen, dissolved, scene_int(f, "stride"));
    }
    mega_show(&m, painted < 1 ? "5/7 SUNSET: 160 BY 120 CELLS FROM A 2K STRING"
                              : "5/7 SUNSET: SIX FRAMES OF VIDEO, A 63-BYTE BIRD");
}

const scene_desc scene_sunset = MEGA_SCENE(
    sunset,
    INT_PARAM("stride", DISSOLVE_STRIDE, 1, 159, "Columns between the steps of the dissolve"),
    MEGA_VOICES);

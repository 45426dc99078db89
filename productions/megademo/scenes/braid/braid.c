// The logo's last line opens into a braid, which ties four Lissajous figures and then unravels
// onto the edges of the solids.
#include "common/effects.h"

static void braid_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, open = smoothstep(0, 3, beat), unravel = between(38, 47.5f, beat);
    mega_backdrop(&m, MOIRE, beat, EVERYWHERE);
    mega_backdrop(&m, TUNNEL, beat - SCENE_BEATS, EVERYWHERE * unravel * unravel);
    float figure = smoothstep(6, 9, beat) + smoothstep(14, 18, beat) + smoothstep(30, 34, beat);
    float yaw = 0.5f * (smoothstep(16, 32, beat) - smoothstep(32, 48, beat));
    float girth = scene_float(f, "girth") * (open - 0.7f * smoothstep(38, 42, beat));
    mega_braid(&m, (braid_pose){beat, 0, figure, VEC2(260, 122 * open), girth,
                                scene_int(f, "beads"), yaw, .unravel = unravel});
    mega_show(&m, "2/7 BRAID: THREE STRANDS, 1200 BEADS");
}

const scene_desc scene_braid =
    MEGA_SCENE(braid, INT_PARAM("beads", 400, 10, 1000, "To a strand"),
               FLOAT_PARAM("girth", 1, 0, 2, "The thickness of the rope"), MEGA_VOICES);

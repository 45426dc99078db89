// The machine boots, and the logo is struck a letter at a time. At the end it is squashed to one
// line, from which the braid opens.
#include "common/effects.h"

#include <string.h>

#define LOGO_BEAT 8.0f

// A tape loader's stripes, round a page of BASIC on which the demo is started.
static void boot_screen(const machine *m, float beat) {
    static const char *const lines[] = {"*** ORRERY 85 BASIC ***", "16 COLOURS  8 SPRITES",
                                        "3 VOICES  1 LCG", "READY.", "RUN MEGADEMO"};
    enum { BORDER_X = 56, BORDER_Y = 36 };
    uint32_t seed = 64;
    for (int y = -(int)(beat * 20), i = 0; y < STATUS_TOP; i++) {
        canvas_box(m->screen, 0, y, SCREEN_WIDTH, STATUS_TOP, mega_wheel(i));
        y += 3 + (int)(10 * mega_random(&seed));
    }
    for (int i = 0; i < 2; i++)
        canvas_box(m->screen, BORDER_X + 4 * i, BORDER_Y + 4 * i,
                   SCREEN_WIDTH - 2 * BORDER_X - 8 * i, STATUS_TOP - 2 * BORDER_Y - 8 * i,
                   i ? NAVY : BLACK);
    for (int i = 0; i < COUNT_OF(lines); i++)
        mega_print(m, lines[i],
                   (print_style){VEC2(9 * (float)strlen(lines[i]) - 230, 46 * (float)i - 92), 3,
                                 i < 4 ? ICE : FIRE, .begin = i < 4 ? (float)i - 1 : 4,
                                 .pace = i < 4 ? 48 : 4});
    canvas_box(m->screen, 90 + 18 * (int)clamp(4 * beat - 15, 0, 12), 254, 16, 21, CYAN);
}

static void captions(const machine *m, float beat) {
    static const char *const lines[] = {"AFTER AKLABS MEGADEMO '85 BY TACHIKOMA",
                                        "SIXTEEN COLOURS, AND NO PALETTE WRITES"};
    int page = beat >= 30;
    canvas_box(m->screen, 0, STATUS_TOP - (int)(40 * between(14, 16, beat)), SCREEN_WIDTH, 40,
               BLACK);
    mega_print(m, "O R R E R Y   P R E S E N T S", (print_style){VEC2(0, -156), 2, .ramp = FIRE});
    mega_print(
        m, lines[page],
        (print_style){VEC2(0, 150), 2, page ? JADE : FIRE, .begin = page ? 30 : 16, .pace = 16});
}

static void title_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, squash = powf(between(44, SCENE_BEATS, beat), 2);
    if (beat < LOGO_BEAT) boot_screen(&m, beat);
    mega_backdrop(&m, STARBURST, beat, EVERYWHERE * powf(between(7, LOGO_BEAT, beat), 2));
    mega_backdrop(&m, MOIRE, beat - SCENE_BEATS, EVERYWHERE * squash);
    if (beat >= LOGO_BEAT) {
        if (beat < 44) captions(&m, beat);
        float y = (1 - squash) * (4 - 14 * smoothstep(20, 26, beat) * sinf(beat * PI / 8));
        mega_logo(
            &m, (logo_pose){y, 0.9f, squash,
                            .ripple = scene_float(f, "ripple") * smoothstep(31, 34, beat),
                            .letters = 1 + (int)(2 * (beat - LOGO_BEAT)),
                            .outlines = min_int((int)(2 * (beat - 13)), scene_int(f, "outlines"))});
        uint32_t seed = (uint32_t)beat * 7919;
        vec2s spot = VEC2(60 * floorf(8 * mega_random(&seed)) - 225, y - 85);
        if (beat >= 13 && beat < 44) mega_glint(&m, spot, 44 * sinf(PI * fract(beat)), ICE);
    }
    if (beat > 47.6f) mega_bar(&m, 0, 2, 250, ICE, 9);
    mega_show(&m, "1/7 TITLE: EVERY COLOUR IS DRAWN AGAIN");
}

const scene_desc scene_title =
    MEGA_SCENE(title, INT_PARAM("outlines", 4, 0, 6, "Bands of colour round the logo"),
               FLOAT_PARAM("ripple", 7, 0, 40, "How far its lines sway, in pixels"), MEGA_VOICES);

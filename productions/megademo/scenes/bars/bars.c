// Two bars bud into a wheel of twelve, which turns behind a scroller and then behind the other
// tricks of the scanline. They end in a stack, on which the sunset is painted.
#include "common/effects.h"

// One line of pixels that is never cleared: each scanline adds a bar to it, and shows it.
static void curtain(const machine *m, float beat, float bottom) {
    enum { HALF = 11 };
    int spacing = scene_int(m->f, "spacing");
    canvas line = canvas_create(m->f->scratch, SCREEN_WIDTH, 1);
    for (int y = 0; y < (int)bottom; y++) {
        float down = (float)y;
        float x = sinf(down / 41 - beat * PI / 24) + 0.7f * sinf(down / 19 + beat * PI / 20);
        for (int i = -HALF; i <= HALF && y % spacing == 0; i++)
            canvas_plot(
                line, MIDDLE_X + (int)(x * (30 + 0.32f * down)) + i, 0,
                mega_tone(FIRE, 6.2f + 0.7f * sinf(down / 24 - beat) - 0.42f * fabsf((float)i)));
        for (int i = 0; i < SCREEN_WIDTH; i++)
            if (line.pixels[i]) canvas_plot(m->screen, i, y, line.pixels[i]);
    }
    mega_bar(m, bottom - MIDDLE_Y, 9, 40 + 0.55f * bottom, FIRE,
             6); // The roller that it unwinds from.
}

// A square column, turned by a different angle on each scanline.
static void twister(const machine *m, float beat, float x) {
    float twist = scene_float(m->f, "twist");
    for (int y = 0; y < STATUS_TOP; y++) {
        float angle = beat * PI / 7 + twist * (float)y / 90 * sinf(beat * PI / 8 + (float)y / 330);
        float middle = MIDDLE_X + x;
        for (int face = 0; face < 4; face++) {
            float turn = angle + PI / 2 * (float)face;
            int left = (int)(middle + 42 * sinf(turn)),
                width = (int)(middle + 42 * cosf(turn)) - left;
            if (width <= 0) continue;
            canvas_box(m->screen, left - 1, y, width + 3, 1, BLACK);
            for (int i = 1; i < width; i++) {
                float level = 1.8f + (float)(width * (2 * width - i)) / 1800;
                canvas_plot(
                    m->screen, left + i, y,
                    mega_tone(face % 2 ? ICE : ROSE, level + mega_dither((left + i) / 2, y / 2)));
            }
        }
    }
}

// Each letter is struck with ever finer pens, which bevels it. They are wide and have no dark rim,
// so that fewer than three stripes pass in a second.
static void scroller(const machine *m, float beat) {
    static const char text[] = "RASTERS";
    static const uint8_t inks[] = {PINK, ORANGE, YELLOW, WHITE};
    for (int i = 0; text[i]; i++) {
        int x = 650 + 116 * i - (int)(46 * beat), y = 128 + (int)(30 * sinf((float)x / 130));
        for (int layer = 0; layer < COUNT_OF(inks); layer++)
            mega_strokes(m->screen, &text[i], 1,
                         (stroke_style){x - layer, y - layer, 19, 16, 26 - 7 * layer, inks[layer]});
    }
}

static void bars_draw(const void *rom, const scene_frame *f) {
    machine m = mega_begin(rom, f);
    float beat = f->beat, leave = smoothstep(39, 43, beat);
    float curtain_in = smoothstep(25, 28, beat) - leave,
          twisters_in = smoothstep(29, 31, beat) - leave;
    mega_stars(&m, beat / 8, 0);
    for (int near = 0; near < 2; near++)
        mega_bar_wheel(&m, beat, near,
                       BAR_LEVEL - 2 * (smoothstep(0, 2, beat) - smoothstep(44, 48, beat)));
    scroller(&m, beat);
    curtain(&m, beat, mix(-12, STATUS_TOP + 12, curtain_in));
    for (int side = -1; side <= 1; side += 2)
        twister(&m, (float)side * beat, (float)side * mix(380, 254, twisters_in));
    mega_show(&m, "4/7 BARS: ONE COLOUR A SCANLINE");
}

const scene_desc scene_bars =
    MEGA_SCENE(bars, INT_PARAM("spacing", 3, 1, 40, "Scanlines between the bars of the curtain"),
               FLOAT_PARAM("twist", 1, 0, 4, "How hard the columns are wrung"), MEGA_VOICES);

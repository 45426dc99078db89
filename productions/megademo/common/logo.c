// The logo. With no palette to write to, its colours cycle because every frame strikes the same
// strokes again, with ever finer pens, each in the next colour.
#include "effects.h"

// Inks of the sheet, on which 0 is clear and the rest are the palette's plus one.
enum { CHROME = COLOR_COUNT + 1, GOLD, SHEET_HEIGHT = 300, WORD_TOP = 62, YEAR_TOP = 184 };

static void strike(canvas sheet, logo_pose pose, int shift, int pen, int word_ink, int year_ink) {
    float s = pose.size;
    pen = (int)((float)pen * s);
    mega_strokes(sheet, "MEGADEMO", min_int(pose.letters, 8),
                 (stroke_style){MIDDLE_X - (int)(258 * s) + shift, (int)(WORD_TOP * s) + shift,
                                11.2f * s, 14 * s, pen, word_ink});
    mega_strokes(sheet, "85", min_int(pose.letters - 8, 2),
                 (stroke_style){MIDDLE_X - (int)(75 * s) + shift, (int)(YEAR_TOP * s) + shift,
                                15 * s, 9 * s, pen - 2, year_ink});
}

// Chrome mirrors a sky above a horizon, and a hot desert below it.
static int metal(int ink, float y, int row) {
    if (ink == GOLD) return mega_tone(FIRE, 5.6f - (y - YEAR_TOP) / 22 + mega_row_dither(row));
    float below = y - WORD_TOP - 46;
    if (below < 0) return mega_tone(ICE, 6 + below / 15 + mega_row_dither(row));
    return mega_tone(ROSE, 1.6f + below / 11 + mega_row_dither(row));
}

void mega_logo(const machine *m, logo_pose pose) {
    enum { PEN = 15, DEPTH = 6 };
    canvas sheet = canvas_create(m->f->scratch, SCREEN_WIDTH, SHEET_HEIGHT);
    int cycle = (int)(2 * m->f->beat), outer = PEN + 16;
    for (int i = pose.outlines; i > 0; i--) {
        int ink = 1 + mega_wheel(i - cycle);
        if (i == pose.outlines) strike(sheet, pose, 2, outer + 8 * i + 4, 1 + BLACK, 1 + BLACK);
        strike(sheet, pose, 2, outer + 8 * i, ink, ink);
    }
    strike(sheet, pose, 2, outer, 1 + BLACK, 1 + BLACK);
    if (pose.outlines > 0) // Keeps them out of the letters' counters.
        canvas_box(sheet, MIDDLE_X - (int)(258 * pose.size), (int)(WORD_TOP * pose.size),
                   (int)(516 * pose.size), (int)(100 * pose.size), 1 + BLACK);
    for (int i = DEPTH; i > 0; i -= 2)
        strike(sheet, pose, (int)((float)i * pose.size), PEN, 1 + NAVY, 1 + MAROON);
    strike(sheet, pose, -1, PEN + 2, 1 + WHITE, 1 + WHITE);
    strike(sheet, pose, 0, PEN, CHROME, GOLD);

    // Copied a line at a time, which is where the slant, the ripple and the squash come from.
    for (int row = 0; row < STATUS_TOP; row++) {
        float down = ((float)(row - MIDDLE_Y) - pose.y) / fmaxf(1 - pose.squash, 0.02f);
        float y = down + SHEET_HEIGHT / 2.0f * pose.size;
        if (y < 0 || y >= SHEET_HEIGHT) continue;
        int shift = (int)floorf(0.18f * (down + 40 * pose.size) +
                                pose.ripple * sinf(y / 16 + PI / 3 * m->f->beat));
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int ink = canvas_peek(sheet, x + shift, (int)y);
            if (!ink) continue;
            canvas_plot(m->screen, x, row,
                        ink < CHROME ? ink - 1 : metal(ink, y / pose.size, row / 2));
        }
    }
}

// Raster bars: one colour to a scanline.
#include "effects.h"

void mega_bar(const machine *m, float y, float radius, float stretch, int ramp, float level) {
    for (int row = -(int)radius; row <= (int)radius; row++) {
        float across = (float)row / (radius + 0.5f);
        int half = (int)(stretch + radius * sqrtf(1 - across * across));
        float lit = 1 - 0.72f * fabsf(across + 0.2f);
        canvas_box(m->screen, MIDDLE_X - half, MIDDLE_Y + (int)floorf(y) + row, 2 * half, 1,
                   mega_tone(ramp, level * lit + mega_row_dither(row)));
    }
}

void mega_bar_wheel(const machine *m, float beat, bool near, float level) {
    enum { BARS = 12, SLICES = 64 };
    float spin = PI / 20 * (beat - 1 + expf(-beat));
    float stacked = smoothstep(SCENE_BEATS - 9, SCENE_BEATS, beat);
    float gap = 0.34f + 0.04f * cosf(beat * PI / 8);
    for (int slice = near ? SLICES / 2 : 0; slice < (near ? SLICES : SLICES / 2); slice++)
        for (int i = 0; i < BARS; i++) {
            // Each half of the wheel buds from its first bar, two to a beat.
            int half = i / (BARS / 2), place = i % (BARS / 2);
            if ((float)place > ceilf(2 * beat)) continue;
            float angle = spin + PI * (float)half - gap * fminf((float)place, 2 * beat);
            float z = sinf(angle) * (1 - stacked), y = -BAND_EDGE * cosf(angle);
            if ((int)((z + 1) * (SLICES - 1) / 2) != slice) continue;
            // The stack has the sunset's own colours, and is brightest at its horizon. It lights
            // up late, once the bars have stopped crossing.
            float shelf = ((float)((i + 8) % BARS) + 0.5f) * STATUS_TOP / BARS - MIDDLE_Y;
            float lit = level + fminf(2.4f * z, 0);
            mega_bar(m, mix(y, shelf, stacked), BAR_RADIUS + 6 * z + 2 * stacked, MIDDLE_X,
                     half || (stacked > 0.5f && shelf < 56) ? ROSE : ICE,
                     mix(lit, 6 - fabsf(shelf - 50) / 65, powf(stacked, 4)));
        }
}

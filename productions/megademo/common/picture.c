// The sunset: its strings played as video, with the rays struck live over every frame.
#include "effects.h"
#include "film.h"
#include "sunset_strings.h"

#include <string.h>

enum { BLOCK_WIDTH = SCREEN_WIDTH / FILM_WIDTH, BLOCK_HEIGHT = SCREEN_HEIGHT / FILM_HEIGHT };

const sprite_shape mega_bird = {
    {0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0xc0, 0x00, 0x01, 0x60, 0x00, 0x03, 0x78,
     0x00, 0x0e, 0x3e, 0x00, 0x3e, 0x3f, 0x80, 0xfc, 0x1f, 0xc1, 0xfc, 0x0f, 0xe3, 0xf8, 0x03, 0xf7,
     0xe0, 0x00, 0xff, 0x80, 0x00, 0x7f, 0x70, 0x00, 0xff, 0xf8, 0x07, 0xff, 0xfe, 0x3f, 0xff, 0x80,
     0x0e, 0x7c, 0x00, 0x38, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00}};

static void strike_rays(const machine *m, float beat, int painted_rows) {
    float sway = sinf(beat * PI / 16);
    for (int y = FILM_HORIZON * BLOCK_HEIGHT + 14; y < painted_rows * BLOCK_HEIGHT; y++) {
        float near = (float)(y - FILM_HORIZON * BLOCK_HEIGHT + 14);
        for (int i = -12; i <= 12; i++) {
            float slope = 1.1f * ((float)i + sway);
            int width = 1 + (int)(fabsf(slope) + near / 70);
            canvas_box(m->screen, MIDDLE_X + (int)floorf(slope * near) - width / 2, y, width, 1,
                       mega_tone(ICE, 1.7f + fminf(near / 30, 3)));
        }
    }
}

void mega_sunset(const machine *m, float beat, float painted, float night) {
    canvas cells = canvas_create(m->f->scratch, FILM_WIDTH, FILM_HEIGHT);
    int cursor = mega_decode(cells, sunset_base, (int)(painted * (float)strlen(sunset_base)));
    for (int i = 0; painted >= 1 && i < (int)(FILM_FRAMES * fract(0.75f * beat)); i++)
        mega_decode(cells, sunset_deltas[i], (int)strlen(sunset_deltas[i]));
    for (int i = 0; i < cursor; i++) {
        int column = i % FILM_WIDTH, row = i / FILM_WIDTH, color = cells.pixels[i];
        bool dark = 170 * night > (float)row + 40 * mega_row_dither(row);
        canvas_box(m->screen, column * BLOCK_WIDTH, row * BLOCK_HEIGHT, BLOCK_WIDTH, BLOCK_HEIGHT,
                   dark ? mega_darker(color) : color);
        // The sun lights a rim on the palms, which are all that is black below the stars.
        int left = column < FILM_WIDTH / 2;
        if (!color && row > 17 && row < FILM_HORIZON &&
            canvas_peek(cells, column + 2 * left - 1, row))
            canvas_box(m->screen, column * BLOCK_WIDTH + 2 * left, row * BLOCK_HEIGHT, 2,
                       BLOCK_HEIGHT, PINK);
    }
    int rows = cursor / FILM_WIDTH;
    strike_rays(m, beat, rows);
    if (cursor) // The brush.
        canvas_box(m->screen, cursor % FILM_WIDTH * BLOCK_WIDTH, rows * BLOCK_HEIGHT, SCREEN_WIDTH,
                   BLOCK_HEIGHT, WHITE);

    uint32_t seed = 85;
    for (int i = 0; i < 4 + (int)(20 * night) && painted >= 1; i++) {
        float x = 600 * mega_random(&seed) - 300, y = 36 * mega_random(&seed) - 164;
        mega_glint(m, VEC2(x, y), 13 - 20 * fabsf(fract((beat - (float)i / 2) / 4) - 0.5f), ICE);
    }
}

// They climb in a V, across the sun and clear of the palms.
// A wingbeat is the one shape, squeezed and turned over.
void mega_flock(float beat, sprite birds[SPRITE_COUNT]) {
    static const int wingbeat[8] = {3, 3, 3, 3, 2, -1, -2, 2};
    for (int i = 0; i < SPRITE_COUNT; i++) {
        int zoom = i ? 1 : 3, rank = (i + 1) / 2, wings = wingbeat[((int)(4 * beat) + 3 * i) & 7];
        float x = 24 * beat - 370 - (i ? 30 + 32 * (float)rank : 0);
        float y = -48 - 0.26f * x + (float)(i % 2 ? 13 * rank : -13 * rank);
        birds[i] = (sprite){mega_bird, VEC2(x, y), zoom, (wings * zoom + (wings < 0 ? -2 : 2)) / 3,
                            ROSE,      0};
    }
}

int mega_dissolve_column(int step, int stride) { return step * stride % FILM_WIDTH; }

void mega_dissolve(const machine *m, canvas next, float done, int stride) {
    for (int step = 0; step < (int)(done * FILM_WIDTH); step++)
        for (int y = 0; y < SCREEN_HEIGHT; y++) {
            int at = y * SCREEN_WIDTH + mega_dissolve_column(step, stride) * BLOCK_WIDTH;
            memcpy(&m->screen.pixels[at], &next.pixels[at], BLOCK_WIDTH);
        }
}

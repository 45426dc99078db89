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
    float sway = 3 * sinf(beat * PI / 16);
    for (int y = FILM_HORIZON * BLOCK_HEIGHT; y < painted_rows * BLOCK_HEIGHT; y++) {
        float near = (float)(y - FILM_HORIZON * BLOCK_HEIGHT + 14);
        for (int i = -36; i <= 36; i++) {
            float slope = 0.75f * ((float)i + sway);
            int width = 1 + (int)(fabsf(slope) + near / 70);
            canvas_box(m->screen, MIDDLE_X + (int)floorf(slope * near) - width / 2, y, width, 1,
                       mega_tone(ICE, 2.3f + 0.6f * m->kick + fminf(near / 40, 2)));
        }
    }
}

void mega_sunset(const machine *m, float beat, float painted) {
    canvas cells = canvas_create(m->f->scratch, FILM_WIDTH, FILM_HEIGHT);
    int cursor = mega_decode(cells, sunset_base, (int)(painted * (float)strlen(sunset_base)));
    for (int i = 0; painted >= 1 && i < (int)(FILM_FRAMES * fract(beat)); i++)
        mega_decode(cells, sunset_deltas[i], (int)strlen(sunset_deltas[i]));
    for (int i = 0; i < cursor; i++)
        canvas_box(m->screen, i % FILM_WIDTH * BLOCK_WIDTH, i / FILM_WIDTH * BLOCK_HEIGHT,
                   BLOCK_WIDTH, BLOCK_HEIGHT, cells.pixels[i]);
    int rows = cursor / FILM_WIDTH;
    strike_rays(m, beat, rows);
    if (cursor) // The brush.
        canvas_box(m->screen, cursor % FILM_WIDTH * BLOCK_WIDTH, rows * BLOCK_HEIGHT, SCREEN_WIDTH,
                   BLOCK_HEIGHT, WHITE);

    float fall = 4 * fract(beat / 8) - 2; // A shooting star, every other bar.
    for (int i = 4; i > 0 && painted >= 1 && fabsf(fall - 0.5f) < 0.5f; i--) {
        vec2s head = VEC2(250 - 420 * fall, 50 * fall - 176);
        mega_line(m, head, glms_vec2_add(head, polar(-0.12f, 18 * (float)i * sinf(PI * fall))), 2,
                  mega_tone(ICE, 7 - (float)i));
    }
    uint32_t seed = 85;
    for (int i = 0; i < 8 && painted >= 1; i++) {
        float x = 600 * mega_random(&seed) - 300, y = 36 * mega_random(&seed) - 164;
        mega_glint(m, VEC2(x, y), 9 - 40 * fabsf(fract((beat - (float)i / 2) / 4) - 0.5f));
    }
}

// The leader is nearest. A wingbeat is the one shape, squeezed and turned over.
void mega_flock(float beat, sprite birds[SPRITE_COUNT]) {
    static const int wingbeat[8] = {3, 3, 3, 3, 2, -1, -2, 2};
    for (int i = 0; i < SPRITE_COUNT; i++) {
        int zoom = i == 0 ? 3 : i < 3 ? 2 : 1, wings = wingbeat[((int)(4 * beat) + 3 * i) & 7];
        float x = beat * (19 + 2 * (float)zoom) - 380 - 13 * (float)i;
        float y = -50 + (float)(i % 2 ? 6 * i : -7 * i) + 14 * sinf(x / 70);
        birds[i] = (sprite){mega_bird, VEC2(x, y), zoom, (wings * zoom + (wings < 0 ? -2 : 2)) / 3,
                            ROSE,      0};
    }
}

// 63 and 160 have no common factor, so the walk meets each column once, and needs no memory.
int mega_dissolve_column(int step) { return step * 63 % FILM_WIDTH; }

void mega_dissolve(const machine *m, canvas next, float done) {
    for (int step = 0; step < (int)(done * FILM_WIDTH); step++)
        for (int y = 0; y < SCREEN_HEIGHT; y++) {
            int at = y * SCREEN_WIDTH + mega_dissolve_column(step) * BLOCK_WIDTH;
            memcpy(&m->screen.pixels[at], &next.pixels[at], BLOCK_WIDTH);
        }
}

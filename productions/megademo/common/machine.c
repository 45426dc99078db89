#include "machine.h"

#include <stdlib.h>
#include <string.h>

const uint32_t mega_palette[COLOR_COUNT] = {
    0x000000, 0x180c38, 0x441878, 0x9024a4, 0xf8409c, 0xffa8a0, 0x641038, 0xd02438,
    0xff8424, 0xffe458, 0x18288c, 0x2868ec, 0x38ccf8, 0x109c8c, 0xa0f8d8, 0xffffff};

int mega_tone(int ramp, float level) {
    static const uint8_t ramps[RAMP_COUNT][7] = {
        [ICE] = {BLACK, NIGHT, NAVY, BLUE, CYAN, MINT, WHITE},
        [JADE] = {BLACK, NIGHT, NAVY, TEAL, MINT, YELLOW, WHITE},
        [ROSE] = {BLACK, NIGHT, VIOLET, PURPLE, PINK, PEACH, WHITE},
        [FIRE] = {BLACK, NIGHT, MAROON, RED, ORANGE, YELLOW, WHITE}};
    return ramps[ramp % RAMP_COUNT][min_int(max_int((int)level, 0), 6)];
}

int mega_darker(int color) {
    static const uint8_t darker[COLOR_COUNT] = {BLACK, BLACK,  NIGHT, VIOLET, PURPLE, PINK,
                                                NIGHT, MAROON, RED,   ORANGE, NIGHT,  NAVY,
                                                BLUE,  NAVY,   CYAN,  YELLOW};
    return darker[color];
}

int mega_wheel(int step) {
    static const uint8_t wheel[] = {VIOLET, PURPLE, PINK, ORANGE, YELLOW, CYAN, BLUE, NAVY};
    return wheel[step & 7];
}

// The constants are those of Numerical Recipes. The low bits are poor, and go unused.
float mega_random(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return (float)(*seed >> 16) / 65536;
}

void mega_load(void *rom, scene_loader *load) { *(gfx_program *)rom = canvas_program(load); }

machine mega_begin(const void *rom, const scene_frame *f) {
    return (machine){f, rom, canvas_create(f->scratch, SCREEN_WIDTH, SCREEN_HEIGHT),
                     .kick = scene_pulse(f, "kick", 7)};
}

static int column_of(vec2s p) { return MIDDLE_X + (int)floorf(p.x + 0.5f); }
static int row_of(vec2s p) { return MIDDLE_Y + (int)floorf(p.y + 0.5f); }

void mega_line(const machine *m, vec2s from, vec2s to, int pen, int color) {
    canvas_line(m->screen, column_of(from), row_of(from), column_of(to), row_of(to), pen, color);
}

void mega_ring(const machine *m, vec2s at, float inner, float outer, int color) {
    canvas_ring(m->screen, column_of(at), row_of(at), (int)inner, (int)outer, color);
}

// Discs that shrink toward a highlight at the upper left.
void mega_ball(const machine *m, vec2s at, float radius, int ramp, float level) {
    mega_ring(m, at, 0, radius + 1, mega_tone(ramp, level - 2));
    for (int i = 0; i < 4; i++) {
        float inset = 0.23f * radius * (float)i;
        mega_ring(m, glms_vec2_subs(at, 0.45f * inset), 0, radius - inset,
                  mega_tone(ramp, level + (float)i - 1));
    }
}

// The face, on a rim: pink round a silhouette, and otherwise black.
void mega_stamp(const machine *m, const sprite *s) {
    int width = abs(s->zoom_x), height = abs(s->zoom_y);
    for (int edge = s->level > 0 ? 2 : 1, rim = edge; width && rim >= 0; rim -= edge)
        for (int i = 0; i < SPRITE_WIDTH * SPRITE_HEIGHT; i++) {
            if (!(s->shape.bytes[i / 8] << i % 8 & 0x80)) continue;
            int x = i % SPRITE_WIDTH - SPRITE_WIDTH / 2, y = i / SPRITE_WIDTH - SPRITE_HEIGHT / 2;
            int color = mega_tone(s->ramp, s->level * (1 - (float)y / 36) + mega_row_dither(y));
            canvas_box(m->screen, column_of(s->at) + x * s->zoom_x - rim,
                       row_of(s->at) + y * s->zoom_y - height / 2 - rim, width + 2 * rim,
                       height + 2 * rim,
                       !rim           ? color
                       : s->level > 0 ? BLACK
                                      : PINK);
        }
}

// Each glyph twice, a pixel apart, as the character sets of the day were made bold.
static void status_text(canvas c, const char *text, int x, int color) {
    for (int i = 0; i < 2 * (int)strlen(text); i++)
        mega_strokes(c, &text[i / 2], 1,
                     (stroke_style){x + i / 2 * 8 + i % 2, STATUS_TOP + 5, 1, 1, 1, color});
}

static void status_row(const machine *m, const char *status) {
    enum { METERS_LEFT = 440, METER_WIDTH = 42, LAMPS = 9 };
    static const char *const voices[] = {"voice1", "voice2", "voice3"};
    canvas_box(m->screen, 0, STATUS_TOP, SCREEN_WIDTH, SCREEN_HEIGHT, NIGHT);
    canvas_box(m->screen, 0, STATUS_TOP, SCREEN_WIDTH, 1, BLUE);
    status_text(m->screen, status, 8, CYAN);
    status_text(m->screen, "Q QUITS", 576, PINK);
    for (int i = 0; i < COUNT_OF(voices); i++) {
        float lit = LAMPS * scene_pulse(m->f, voices[i], 7.0f - 3 * (float)i) - 0.5f;
        for (int k = 0; k < LAMPS; k++)
            canvas_box(m->screen, METERS_LEFT + i * METER_WIDTH + 4 * k, STATUS_TOP + 5, 3, 7,
                       (float)k < lit ? mega_tone(JADE + i, 3 + (float)k / 3) : VIOLET);
    }
}

void mega_show(const machine *m, const char *status) {
    for (int i = SPRITE_COUNT - 1; i >= 0; i--) mega_stamp(m, &m->sprites[i]);
    status_row(m, status);
    canvas_show(m->f, *m->rom, m->screen, mega_palette, COLOR_COUNT);
}

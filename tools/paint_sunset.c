// Paints the Megademo's sunset and encodes it, in the format of the production's film.h:
//
//     build/paint_sunset > productions/megademo/common/sunset_strings.h
//
// It writes nothing unless the production's own decoder makes every frame of the strings, and the
// last delta leads back to the first frame.
#include "common/film.h"
#include "common/machine.h"

#include <stdio.h>
#include <string.h>

enum { CELLS = FILM_WIDTH * FILM_HEIGHT, LONGEST_RUN = sizeof FILM_COUNTS - 1 };

// ---- The painting. Points are screen pixels, across from the middle and down from the top. ----

#define HORIZON (3.0f * FILM_HORIZON)
#define SUN VEC2(0, 142)
#define SUN_RADIUS 104.0f

// Dithered by row and never by cell, which would shatter the runs.
static int gradient(const uint8_t *colors, int count, float along, int row) {
    return colors[min_int((int)(saturate(along) * (float)(count - 1) + mega_row_dither(row)),
                          count - 1)];
}

static bool in_palm(vec2s p, vec2s crown, float foot_x, float size) {
    float down = (p.y - crown.y) / (HORIZON - crown.y);
    float trunk_x = mix(foot_x, crown.x, (1 - down) * (1 - down));
    if (down >= 0 && fabsf(p.x - trunk_x) < 3 + 3 * down) return true;

    // Each frond is thrown out from the crown, and droops.
    static const float fronds[][2] = {{-1, -0.45f},   {-0.8f, -1.15f}, {-0.62f, 0.1f},
                                      {0.3f, -1.35f}, {0.95f, -0.95f}, {1, -0.3f},
                                      {0.5f, 0.15f}};
    for (int i = 0; i < COUNT_OF(fronds); i++)
        for (int step = 0; step <= 32; step++) {
            float t = (float)step / 32;
            vec2s rib = VEC2(crown.x + size * fronds[i][0] * t,
                             crown.y + size * (fronds[i][1] + 0.75f * t) * t);
            if (glms_vec2_distance(p, rib) < 1 + size * 0.065f * sinf(PI * t)) return true;
        }
    return false;
}

// -1 where there is none. Nearer peaks come first, and are lit on the side that faces the sun.
static int mountains(vec2s p, int row) {
    static const float peaks[][2] = {{-128, 36}, {150, 44}, {-214, 62}, {252, 74}};
    for (int i = 0; i < COUNT_OF(peaks); i++) {
        float below = p.y - (HORIZON - peaks[i][1]);
        float outward = (p.x - peaks[i][0]) * copysignf(1, peaks[i][0]);
        if (fabsf(outward) > 1.75f * below + 4 * sinf(below / 4)) continue;
        bool lit = outward < 7 * sinf(below / 5) - 0.3f * below;
        return lit ? gradient((const uint8_t[]){CYAN, BLUE, NAVY}, 3, below / 38, row) : NIGHT;
    }
    return -1;
}

static int sky(vec2s p, int row, int frame) {
    static const uint8_t air[] = {BLACK, NIGHT, VIOLET, PURPLE, PINK, PEACH};
    static const uint8_t sun[] = {WHITE, YELLOW, YELLOW, ORANGE, ORANGE, PINK};
    static const float clouds[][3] = {
        {-120, 94, 70}, {-84, 103, 46}, {128, 70, 62}, {112, 121, 58}};
    for (int i = 0; i < COUNT_OF(clouds); i++) {
        float below = p.y - clouds[i][1];
        if (below > -6 && below < 3 && fabsf(p.x - clouds[i][0]) < clouds[i][2] + 7 * below)
            return below > 0 ? PEACH : PINK;
    }
    float from_sun = glms_vec2_distance(p, SUN);
    int slice_rows = (row - 27) / 11; // The slices widen as they sink, a row in each frame.
    bool sliced = (row + 2 * FILM_FRAMES - frame) % FILM_FRAMES < slice_rows;
    if (from_sun < SUN_RADIUS)
        return sliced ? (row < 58 ? VIOLET : PURPLE)
                      : gradient(sun, COUNT_OF(sun), (p.y - 22) / 215, row);
    return gradient(air, COUNT_OF(air), 0.08f + 0.72f * p.y / HORIZON, row);
}

// Line k lies B (r^(k + t) - 1) rows below the horizon, so at t = 1 each has taken the next's
// place.
static int ground(vec2s p, int row, int frame) {
    static const uint8_t floor_colors[] = {VIOLET, NIGHT, BLACK};
    const double b = 5.2, r = 1.26;
    int below = row - FILM_HORIZON;
    if (below == 0) return fabsf(p.x) < 90 ? WHITE : CYAN;
    float glow = 96 - 1.3f * (float)below + 16 * sinf(2.4f * (float)below);
    bool mirrors_sun = fabsf(p.x) < glow;
    for (int k = 0; k < 11; k++)
        if ((int)(b * (pow(r, (double)(k * FILM_FRAMES + frame) / FILM_FRAMES) - 1)) == below)
            return mirrors_sun ? YELLOW : PINK;
    if (mirrors_sun && below % 2) return below < 10 ? ORANGE : below < 22 ? RED : MAROON;
    return gradient(floor_colors, COUNT_OF(floor_colors), (float)below / 26, row);
}

static int cell_color(int column, int row, int frame) {
    vec2s p = VEC2(4 * (float)column + 2 - MIDDLE_X, 3 * (float)row + 1.5f);
    if (row >= FILM_HORIZON) return ground(p, row, frame);
    if (in_palm(p, VEC2(-236, 84), -290, 76) || in_palm(p, VEC2(262, 104), 300, 58)) return BLACK;
    int rock = mountains(p, row);
    if (rock >= 0) return rock;
    bool star = row < 18 && hash_unit((uint32_t)column, (uint32_t)row) < 0.008f;
    bool twinkles = (column + row + frame) % FILM_FRAMES < 2;
    return star ? (twinkles ? WHITE : column % 2 ? PINK : BLUE) : sky(p, row, frame);
}

// ---- The encoding ----

typedef struct {
    char text[3 * CELLS];
    int length;
} records;

static void put_runs(records *out, int command, int count) {
    for (; count > 0; count -= LONGEST_RUN) {
        out->text[out->length++] = (char)command;
        out->text[out->length++] = FILM_COUNTS[min_int(count, LONGEST_RUN) - 1];
    }
}

static void put_move(records *out, int from, int to) {
    int row = to / FILM_WIDTH, column = to % FILM_WIDTH;
    int skips = (to - from + LONGEST_RUN - 1) / LONGEST_RUN;
    if (2 * skips > 3 + 2 * ((column + LONGEST_RUN - 1) / LONGEST_RUN)) {
        out->text[out->length++] = 'R';
        out->text[out->length++] = FILM_DIGITS[row / 36];
        out->text[out->length++] = FILM_DIGITS[row % 36];
        from = to - column;
    }
    put_runs(out, 'Q', to - from);
}

// With no frame `before`, every cell counts as changed.
static void encode(records *out, const uint8_t *before, const uint8_t *after) {
    for (int at = 0, cursor = 0; at < CELLS; at++) {
        if (at < cursor || (before && before[at] == after[at])) continue;
        put_move(out, cursor, at);
        for (int i = at; i < CELLS && after[i] == after[at]; i++)
            if (!before || before[i] != after[i]) cursor = i + 1;
        put_runs(out, 'A' + after[at], cursor - at);
    }
}

static void print_string(const records *r) {
    enum { LINE = 92 };
    for (int at = 0; at < r->length; at += LINE) printf("\n    \"%.*s\"", LINE, r->text + at);
}

static int refuse(const char *fault, int frame) {
    fprintf(stderr, "paint_sunset: frame %d %s, so nothing is written\n", frame, fault);
    return 1;
}

int main(void) {
    // One frame more than the loop has: it is painted like the rest, and must be the first again.
    static uint8_t frames[FILM_FRAMES + 1][CELLS], decoded[CELLS];
    static records strings[FILM_FRAMES + 1];
    memset(decoded, COLOR_COUNT, CELLS);
    for (int i = 0; i <= FILM_FRAMES; i++) {
        for (int at = 0; at < CELLS; at++)
            frames[i][at] = (uint8_t)cell_color(at % FILM_WIDTH, at / FILM_WIDTH, i);
        encode(&strings[i], i ? frames[i - 1] : NULL, frames[i]);
        mega_decode((canvas){FILM_WIDTH, FILM_HEIGHT, decoded}, strings[i].text, strings[i].length);
        if (memcmp(decoded, frames[i], CELLS) != 0) return refuse("decodes wrongly", i);
    }
    if (memcmp(decoded, frames[0], CELLS) != 0) return refuse("is not frame 0", FILM_FRAMES);

    printf("// Written by tools/paint_sunset.c: change that, and run it again.\n"
           "#pragma once\n\n// clang-format off\nstatic const char sunset_base[] =");
    print_string(&strings[0]);
    printf(";\n\nstatic const char *const sunset_deltas[] = {");
    for (int i = 1; i <= FILM_FRAMES; i++) {
        print_string(&strings[i]);
        printf(",");
    }
    printf("\n};\n// clang-format on\n");
    return fflush(stdout) != 0;
}

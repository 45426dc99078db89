// Both sides of each threshold of WCAG 2.3.1, on cells alone.
#include "support/check.h"
#include "tool/check/flash_meter.h"

#define GREY(level) VEC3(level, level, level)
#define BLACK GREY(0)
#define WHITE GREY(1)

// A box of cells in the middle of a black screen, which turns from one colour to the other and
// back.
typedef struct {
    vec3s one, other;
    int gap;           // Frames between turns: 6 unless given, which is 5 Hz.
    int turns;         // After these it rests. Endless unless given.
    int columns, rows; // The whole screen unless given.
    int squares;       // If given, every other square of this side is in the opposite phase.
    int lag;           // If given, the box's columns are late by 0, 1, ... up to this many frames.
    int wait;          // The right half of the box starts this many frames late.
    bool smooth;       // A sine, and not a square wave.
} strobe;

static vec3s color_of(strobe s, int x, int y, int frame) {
    x -= (CELL_COLUMNS - s.columns) / 2;
    y -= (CELL_ROWS - s.rows) / 2;
    if (x < 0 || y < 0 || x >= s.columns || y >= s.rows) return BLACK;
    if (x >= s.columns / 2) frame = max_int(frame - s.wait, 0);
    float turns = (float)(frame + s.lag - x % (s.lag + 1)) / (float)s.gap;
    if (s.turns) turns = fminf(turns, (float)s.turns);
    if (s.squares) turns += (float)((x / s.squares + y / s.squares) % 2);
    float share = 0.5f - 0.5f * cosf(PI * (s.smooth ? turns : floorf(turns)));
    return glms_vec3_lerp(s.one, s.other, share);
}

static bool fails(test *t, flash_kind kind, strobe s) {
    if (!s.gap) s.gap = 6;
    if (!s.columns) s.columns = CELL_COLUMNS, s.rows = CELL_ROWS;
    flash_meter *meter = flash_meter_create(&t->memory);
    cell_frame *cells = ARENA_NEW(&t->memory, cell_frame, 1);
    for (int frame = 0; frame < 3 * FLASH_RATE / 2; frame++) {
        for (int i = 0; i < CELLS; i++)
            cells->colors[i] = color_of(s, i % CELL_COLUMNS, i / CELL_COLUMNS, frame);
        flash_meter_add(meter, cells);
        if (flash_meter_excess(meter, kind)) return true;
    }
    return false;
}

#define FAILS(kind, ...) CHECK(fails(t, kind, (strobe){.one = __VA_ARGS__}), "it passes")
#define PASSES(kind, ...) CHECK(!fails(t, kind, (strobe){.one = __VA_ARGS__}), "it fails")

TEST(three_flashes_a_second_pass_and_any_more_fail) {
    PASSES(FLASH_GENERAL, BLACK, WHITE, .gap = 10);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .gap = 9);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .gap = 1);
    PASSES(FLASH_GENERAL, BLACK, WHITE, .gap = 2, .turns = 6);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .gap = 2, .turns = 7);
}

TEST(a_swing_is_a_tenth_of_white_with_its_darker_end_below_four_fifths) {
    PASSES(FLASH_GENERAL, GREY(0.3f), GREY(0.399f));
    FAILS(FLASH_GENERAL, GREY(0.3f), GREY(0.401f));
    PASSES(FLASH_GENERAL, GREY(0.801f), WHITE);
    FAILS(FLASH_GENERAL, GREY(0.799f), WHITE);
    PASSES(FLASH_GENERAL, BLACK, VEC3(0, 0, 1)); // Blue's luminance is 0.0722.
    FAILS(FLASH_GENERAL, BLACK, VEC3(0, 0.15f, 0));
}

TEST(a_swing_may_take_many_frames_and_counts_once) {
    PASSES(FLASH_GENERAL, GREY(0.3f), GREY(0.399f), .smooth = true);
    FAILS(FLASH_GENERAL, GREY(0.3f), GREY(0.401f), .smooth = true);
    PASSES(FLASH_GENERAL, BLACK, WHITE, .gap = 11, .smooth = true);
}

// A field is 32 by 18 cells, so a quarter of it is 144.
TEST(the_area_is_over_a_quarter_of_any_field) {
    PASSES(FLASH_GENERAL, BLACK, WHITE, .columns = 16, .rows = 9);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .columns = 29, .rows = 5);
    PASSES(FLASH_GENERAL, BLACK, WHITE, .columns = CELL_COLUMNS, .rows = 4); // 128 in one field.
    PASSES(FLASH_RED, BLACK, VEC3(1, 0, 0), .columns = 16, .rows = 9);
    FAILS(FLASH_RED, BLACK, VEC3(1, 0, 0), .columns = 29, .rows = 5);
}

TEST(parts_that_swap_or_lag_add_up) {
    FAILS(FLASH_GENERAL, BLACK, WHITE, .squares = 1);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .columns = 20, .rows = 10, .squares = 10);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .columns = 20, .rows = 10, .lag = 1);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .columns = 20, .rows = 10, .lag = 3, .smooth = true);
}

// A ninth of the cells turn at a time.
TEST(parts_that_are_out_of_step_add_up) {
    PASSES(FLASH_GENERAL, BLACK, WHITE, .gap = 9, .lag = 17, .columns = 16, .rows = 9);
    FAILS(FLASH_GENERAL, BLACK, WHITE, .gap = 9, .lag = 17, .columns = 29, .rows = 5);
    PASSES(FLASH_GENERAL, BLACK, WHITE, .gap = 10, .lag = 19);
}

// Each half is under the limit, and flashes for 13 frames.
TEST(parts_that_flash_one_after_the_other_do_not_add_up) {
    FAILS(FLASH_GENERAL, BLACK, WHITE, .gap = 2, .turns = 7, .columns = 20, .rows = 10, .wait = 12);
    PASSES(FLASH_GENERAL, BLACK, WHITE, .gap = 2, .turns = 7, .columns = 20, .rows = 10,
           .wait = 13);
}

TEST(a_red_flash_has_one_saturated_end) {
    vec3s teal = VEC3(0, 0.2f, 0.2f);                        // About as bright as the reds.
    PASSES(FLASH_RED, VEC3(0.395f, 0.0525f, 0.0525f), teal); // 79% red.
    FAILS(FLASH_RED, VEC3(0.405f, 0.0475f, 0.0475f), teal);  // 81%.
    PASSES(FLASH_GENERAL, VEC3(0.405f, 0.0475f, 0.0475f), teal);
    PASSES(FLASH_RED, VEC3(1, 0, 0), teal, .gap = 10);
    PASSES(FLASH_RED, BLACK, WHITE);
}

// From the red primary, (1, g, 0) is 0.2 away in u'v' at g = 0.50.
TEST(a_red_flash_crosses_a_fifth_of_the_chromaticity_diagram) {
    PASSES(FLASH_RED, VEC3(1, 0, 0), VEC3(1, 0.48f, 0));
    FAILS(FLASH_RED, VEC3(1, 0, 0), VEC3(1, 0.52f, 0));
    PASSES(FLASH_RED, VEC3(1, 0, 0), VEC3(0.2f, 0, 0));
}

TEST(red_against_black_must_swing_by_20_in_320) {
    PASSES(FLASH_RED, BLACK, VEC3(0.06f, 0, 0));
    FAILS(FLASH_RED, BLACK, VEC3(0.065f, 0, 0));
    FAILS(FLASH_RED, BLACK, VEC3(0.065f, 0, 0), .smooth = true);
}

TEST(a_cell_is_the_mean_of_its_pixels_in_linear_light) {
    enum { WIDTH = 2 * CELL_COLUMNS };
    uint8_t *rgba = ARENA_NEW(&t->memory, uint8_t, 4 * WIDTH * CELL_ROWS);
    cell_frame *cells = ARENA_NEW(&t->memory, cell_frame, 1);
    for (int i = 0; i < WIDTH * CELL_ROWS; i += 2) rgba[4 * i + 1] = 255;
    cells_from_pixels(cells, rgba, WIDTH, CELL_ROWS);
    CHECK_NEAR(cell_luminance(cells->colors[CELLS - 1]), 0.7152 / 2, 1e-6);
    cells_from_pixels(cells, rgba, 1, 1);
    CHECK_NEAR(cells->colors[CELLS - 1].g, 1, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(three_flashes_a_second_pass_and_any_more_fail),
        RUN(a_swing_is_a_tenth_of_white_with_its_darker_end_below_four_fifths),
        RUN(a_swing_may_take_many_frames_and_counts_once),
        RUN(the_area_is_over_a_quarter_of_any_field),
        RUN(parts_that_swap_or_lag_add_up),
        RUN(parts_that_are_out_of_step_add_up),
        RUN(parts_that_flash_one_after_the_other_do_not_add_up),
        RUN(a_red_flash_has_one_saturated_end),
        RUN(a_red_flash_crosses_a_fifth_of_the_chromaticity_diagram),
        RUN(red_against_black_must_swing_by_20_in_320),
        RUN(a_cell_is_the_mean_of_its_pixels_in_linear_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

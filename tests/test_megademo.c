// The Megademo keeps to its machine, and to the numbers of the text that it follows.
#include "../productions/megademo/common/effects.h"
#include "../productions/megademo/common/film.h"
#include "../productions/megademo/common/sunset_strings.h"
#include "support/process.h"
#include "support/stage.h"
#include <string.h>

#define BEAT_SECONDS 0.4
#define ROW_SECONDS (BEAT_SECONDS / ROWS_PER_BEAT)

static int palette_index(const uint8_t *rgb) {
    for (int i = 0; i < COLOR_COUNT; i++)
        if (mega_palette[i] == (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2])) return i;
    return -1;
}

TEST(no_frame_holds_a_seventeenth_colour) {
    static const int sizes[][2] = {{640, 360}, {1920, 1080}, {333, 217}, {801, 603}, {1280, 720}};
    stage *s = stage_open(t, "megademo", "");
    unsigned seen = 0;
    assert_int_equal(COUNT_OF(mega_palette), 16);
    // Every sixth beat, which includes each cut, and then as many instants between beats.
    for (int i = 0; i < 128; i++) {
        const int *size = sizes[i * COUNT_OF(sizes) / 64 % COUNT_OF(sizes)];
        double seconds = BEAT_SECONDS * (i < 64 ? 6 * i : 6 * (127 - i) + 4.7);
        picture shot = stage_capture(t, s, frame_at(seconds, size[0], size[1]));
        for (int k = 0; k < size[0] * size[1]; k++) {
            int index = palette_index(&shot.rgb[3 * k]);
            CHECK(index >= 0, "at %g s and %dx%d", seconds, size[0], size[1]);
            seen |= 1u << index;
        }
    }
    assert_int_equal(seen, 0xffff);
}

TEST(each_scene_ends_on_the_picture_that_the_next_begins_with) {
    stage *s = stage_open(t, "megademo", "");
    const production *show = &s->project->show;
    for (int i = 1; i < show->rows.count; i++) {
        double cut = show->rows.items[i].start;
        picture before = stage_capture(t, s, frame_at(cut - 2e-4, SCREEN_WIDTH, SCREEN_HEIGHT));
        picture after = stage_capture(t, s, frame_at(cut, SCREEN_WIDTH, SCREEN_HEIGHT));
        int changed = 0, count = SCREEN_WIDTH * STATUS_TOP;
        for (int k = 0; k < count; k++)
            changed += memcmp(&before.rgb[3 * k], &after.rgb[3 * k], 3) != 0;
        // The kick that falls on the cut brightens part of the backdrop by a shade.
        CHECK(changed < count / 3, "%d%% changes at %s", 100 * changed / count,
              show->rows.items[i].label);
    }
}

TEST(the_zoom_and_the_fireball_keep_to_three_flashes_a_second) {
    const char *stretches[][2] = {{"wireframes+33b", "wireframes+41b"},
                                  {"supernova+14b", "supernova+20b"}};
    for (int i = 0; i < COUNT_OF(stretches); i++) {
        const process *ended = ORRERY(t, "check", "megademo", "--size", "640x360", "--from",
                                      stretches[i][0], "--to", stretches[i][1]);
        CHECK(ended->status == 0, "%s", ended->out);
    }
}

TEST(the_strings_are_what_the_generator_writes) {
    process *run = COMMAND(t, TEST_OUTPUT "/../paint_sunset");
    CHECK(run->status == 0, "%s", run->err);
    assert_string_equal(run->out,
                        test_read(t, ORRERY_DATA "/productions/megademo/common/sunset_strings.h"));
}

TEST(the_decoder_paints_skips_and_jumps) {
    uint8_t cells[4 * 38];
    memset(cells, 9, sizeof cells);
    const char *records = "B4Q1A0R11Q0P1";
    assert_int_equal(mega_decode((canvas){4, 38, cells}, records, (int)strlen(records)),
                     37 * 4 + 3);
    assert_memory_equal(cells, ((uint8_t[]){1, 1, 1, 1, 1, 9, 9, 0, 9}), 9);
    assert_memory_equal(&cells[37 * 4], ((uint8_t[]){9, 15, 15, 9}), 4);
}

TEST(the_sunset_is_two_kilobytes_and_its_six_deltas_loop_exactly) {
    enum { CELLS = 160 * 120 };
    canvas cells = canvas_create(&t->memory, 160, 120);
    int base = (int)strlen(sunset_base), deltas = 0;
    assert_int_equal(mega_decode(cells, sunset_base, base), CELLS);
    const uint8_t *first = arena_copy(&t->memory, cells.pixels, CELLS);
    assert_int_equal(COUNT_OF(sunset_deltas), 6);
    for (int i = 0; i < 6; i++) {
        int length = (int)strlen(sunset_deltas[i]);
        mega_decode(cells, sunset_deltas[i], length);
        CHECK((memcmp(cells.pixels, first, CELLS) == 0) == (i == 5), "after delta %d", i);
        deltas += length;
    }
    CHECK_NEAR(base, 2000, 200); // "About" is taken as a tenth.
    CHECK_NEAR(deltas, 1300, 130);
}

TEST(the_bird_is_63_bytes_and_the_dissolve_meets_each_column_once) {
    assert_int_equal(sizeof mega_bird, 63);
    assert_int_equal(mega_dissolve_column(1, DISSOLVE_STRIDE), 63);
    int visits[160] = {0};
    for (int step = 0; step < 160; step++) visits[mega_dissolve_column(step, DISSOLVE_STRIDE)]++;
    for (int column = 0; column < 160; column++) assert_int_equal(visits[column], 1);
}

TEST(the_solids_have_14_vertices_and_24_edges_and_the_zoom_is_14_percent_a_step) {
    assert_int_equal(SOLID_VERTICES, 14);
    assert_int_equal(COUNT_OF(mega_edges), 24);
    vec3s points[14];
    mega_project((solids_pose){.beat = 3.3f, .scale = 1}, points);
    int degree[14] = {0};
    for (int i = 0; i < 24; i++) {
        vec3s ends[2];
        for (int k = 0; k < 2; k++) {
            vec3s p = points[mega_edges[i][k]];
            ends[k] = VEC3(p.x * (1 - p.z / 6), p.y * (1 - p.z / 6), p.z); // Undoes the divide.
            degree[mega_edges[i][k]]++;
        }
        CHECK_NEAR(glms_vec3_distance(ends[0], ends[1]), i < 12 ? 2 : 1.8 * sqrt(2), 1e-4);
    }
    for (int i = 0; i < 14; i++) assert_int_equal(degree[i], i < 8 ? 3 : 4);
    CHECK_NEAR(mega_zoom(8) / mega_zoom(7), 1.14, 1e-5);
}

TEST(the_letters_leave_on_eight_even_bearings_and_34_steps_of_86_percent_bring_them_home) {
    assert_int_equal(SWALLOW_STEPS, 34);
    for (int i = 0; i < 8; i++) {
        vec2s way = mega_thrown(i, 1), last = mega_thrown(i, THROW_ROWS);
        CHECK_NEAR(360 * fract(atan2f(way.y, way.x) / TAU), 22.5 + 45 * i, 0.5);
        CHECK_NEAR(glms_vec2_norm(mega_swallowed(last, 1)) / glms_vec2_norm(last), 0.86, 1e-5);
        CHECK_NEAR(glms_vec2_norm(mega_swallowed(last, 34)), 0, 2); // Pixels.
    }
}

// How many notes begin on a row, of the instruments that `names` mentions.
static int notes_on(const note_table *tune, int row, const char *names) {
    int count = 0;
    for (const music_note *n = tune->notes; n < tune->notes + tune->note_count; n++)
        count += fabs(n->seconds - row * ROW_SECONDS) < 1e-3 &&
                 strstr(names, tune->instruments[n->instrument]);
    return count;
}

TEST(there_is_a_blip_for_every_bounce_and_a_bounce_for_every_blip) {
    stage *s = stage_open(t, "megademo", "");
    int blast = (int)lround(stage_seconds(t, s, "supernova+16b") / ROW_SECONDS);
    for (int row = 1; row <= THROW_ROWS; row++) {
        bool bounces = false;
        for (int i = 0; i < 8; i++) {
            vec2s at = mega_thrown(i, (float)row);
            vec2s in = glms_vec2_sub(at, mega_thrown(i, (float)row - 0.5f));
            vec2s out = glms_vec2_sub(mega_thrown(i, (float)row + 0.5f), at);
            CHECK(in.x * out.x > 0 || fabsf(fabsf(at.x) - WALL_X) < 0.01f, "it turns in the air");
            CHECK(in.y * out.y > 0 || fabsf(fabsf(at.y) - WALL_Y) < 0.01f, "it turns in the air");
            bounces |= in.x * out.x < 0 || in.y * out.y < 0;
        }
        CHECK(notes_on(s->project->show.sync.table, blast + row, "blip") == bounces, "row %d", row);
    }
}

TEST(the_first_voice_takes_turns_and_every_third_batch_has_drums) {
    const production *show = &stage_open(t, "megademo", "")->project->show;
    const note_table *tune = show->sync.table;
    CHECK_NEAR(tune->rows[tune->row_count - 1].seconds, show->duration, 1e-6);
    for (int batch = 0; batch < 48; batch++) {
        int drums = 0;
        for (int row = 32 * batch; row < 32 * batch + 32; row++) {
            CHECK(notes_on(tune, row, "kick bass arpeggio drums") <= 1, "two notes on row %d", row);
            drums += notes_on(tune, row, "drums");
        }
        CHECK((drums > 0) == (batch % 3 == 2), "batch %d", batch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(no_frame_holds_a_seventeenth_colour),
        RUN(each_scene_ends_on_the_picture_that_the_next_begins_with),
        RUN(the_zoom_and_the_fireball_keep_to_three_flashes_a_second),
        RUN(the_strings_are_what_the_generator_writes),
        RUN(the_decoder_paints_skips_and_jumps),
        RUN(the_sunset_is_two_kilobytes_and_its_six_deltas_loop_exactly),
        RUN(the_bird_is_63_bytes_and_the_dissolve_meets_each_column_once),
        RUN(the_solids_have_14_vertices_and_24_edges_and_the_zoom_is_14_percent_a_step),
        RUN(the_letters_leave_on_eight_even_bearings_and_34_steps_of_86_percent_bring_them_home),
        RUN(there_is_a_blip_for_every_bounce_and_a_bounce_for_every_blip),
        RUN(the_first_voice_takes_turns_and_every_third_batch_has_drums),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

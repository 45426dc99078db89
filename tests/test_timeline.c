// Timelines, parameters and times, as people type them.
#include "load/instant.h"
#include "load/project.h"
#include "support/check.h"
#include <orrery/noise.h>
#include <string.h>

static const char glow[] = "uniform float orbit = 0.2; // [0, 1] Turns a second\n"
                           "uniform int arms = 3;\n"
                           "uniform bool jets = true;\n"
                           "uniform vec3 sun = vec3(1.0);\n"
                           "uniform vec3 tint = vec3(1.0, 0.5, 0.25); // [color]\n"
                           "uniform Notes pulse = \"beat\";\n"
                           "vec3 scene(vec2 pixel) { return tint; }\n";

static void close_project(void *p) { project_close(p); }

static project *open_timeline(test *t, const char *text, const char *override) {
    test_write("show/scenes/glow.frag", glow);
    test_write("show/demo.timeline", text);
    project *p = project_open(
        "show", &(project_options){.overrides = {&override, override ? 1 : 0, 1}}, &t->err);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){close_project, p};
    return p;
}

static const param_value *value_of(const module *owner, const param_value *values,
                                   const char *name) {
    for (int i = 0; i < owner->params.count; i++)
        if (strcmp(owner->params.items[i].name, name) == 0) return &values[i];
    test_fail(__FILE__, __LINE__, "no parameter %s", name);
}

static const param_value *row_value(const project *p, const production_row *row, const char *name) {
    return value_of(p->show.scenes.items[row->scene], row->values, name);
}

static void check_example(const project *p) {
    const production_row *rows = p->show.rows.items, *text = rows[1].overlays.items;
    assert_string_equal(p->show.title, "Demo #2");
    CHECK(p->show.rows.count == 3 && rows[1].overlays.count == 1, "wrong rows");
    CHECK_NEAR(p->show.duration, 80 * 0.48, 1e-9);
    CHECK_NEAR(rows[1].transition_duration, 0.48, 1e-9);
    CHECK_NEAR(text->start, 36 * 0.48, 1e-9);
    assert_string_equal(row_value(p, text, "words")->text, "A # \"giant\" star");
    CHECK_NEAR(row_value(p, text, "color")->numbers[2], 0.21586, 1e-5); // sRGB 0x80.
    CHECK_NEAR(row_value(p, &rows[0], "orbit")->numbers[0], 0.2f, 0);
    CHECK_NEAR(row_value(p, &rows[1], "orbit")->numbers[0], 0.5, 0);
    CHECK_NEAR(row_value(p, &rows[1], "sun")->numbers[2], -3, 0);
    CHECK_NEAR(row_value(p, &rows[1], "jets")->numbers[0], 0, 0);
    CHECK_NEAR(value_of(p->show.post, rows[1].post, "bloom")->numbers[0], 0.75, 0);
    assert_string_equal(rows[2].label, "closeup");
}

static const char example[] = "# Settings.\ntitle = Demo #2\nbpm = 125 # Brisk.\n\n"
                              "glow 32 crossfade 2\n"
                              "glow 32 flash 1 orbit=0.5 sun=1,2,-3 jets=false post.bloom=0.75\n"
                              "+ text 8 at=4 words=\"A # \\\"giant\\\" star\" color=#ffd080\n"
                              "glow 16 label=closeup\n";

TEST(rows_overlays_labels_and_every_type_of_value_are_read) {
    const project *p = open_timeline(t, example, NULL);
    CHECK_OK(t, p);
    check_example(p);
}

TEST(a_timeline_saved_on_windows_and_typed_loosely_means_the_same) {
    const project *p = open_timeline(
        t,
        "\xEF\xBB\xBFTitle=\"Demo #2\"\r\n  BPM\t= 125.0\r\n \t\r\n"
        "Glow\t32\tCrossfade\t2   # First.\r\n"
        "  glow\xC2\xA0"
        "32 flash 1 Orbit = .5 sun=1,2,-3e0 jets=no post.bloom=0.75 \r\n"
        "+text 8 at=4 words=\"A # \\\"giant\\\" star\" color=#FFD080\r\nglow 16 label=closeup",
        NULL);
    CHECK_OK(t, p);
    check_example(p);
}

TEST(set_wins_over_the_timeline_for_a_scene_or_for_one_label) {
    const project *all = open_timeline(t, example, "glow.orbit=0.75");
    const project *one = open_timeline(t, example, "closeup.orbit=0.75");
    CHECK_OK(t, all && one);
    CHECK_NEAR(row_value(all, &all->show.rows.items[1], "orbit")->numbers[0], 0.75, 0);
    CHECK_NEAR(row_value(one, &one->show.rows.items[1], "orbit")->numbers[0], 0.5, 0);
    CHECK_NEAR(row_value(one, &one->show.rows.items[2], "orbit")->numbers[0], 0.75, 0);
}

TEST(every_spelling_of_an_instant_is_the_same_instant) {
    const project *p = open_timeline(t, "bpm = 125\nglow 304\nglow 80 label=ship\n", NULL);
    CHECK_OK(t, p);
    const char *spellings[] = {"170.88", "170.88s", "2:50.88", "356b", "ship+24.96", "ship+52b"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        double seconds = 0;
        CHECK_OK(t, instant_parse(&p->show, spellings[i], "--time", &seconds, &t->err));
        CHECK_NEAR(seconds, 170.88, 0);
    }
}

TEST(a_fault_is_named_with_its_line_and_a_way_out) {
    static const char *const faults[][2] = {
        {"glw 4", "no scene \"glw\"; did you mean \"glow\"?"},
        {"glow 4 flahs 1", "no transition \"flahs\"; did you mean \"flash\"?"},
        {"glow 4 orbt=1", "no parameter \"orbt\"; did you mean \"orbit\"?"},
        {"glow 4 post.blom=1", "did you mean \"bloom\"?"},
        {"tempo = 120", "no setting \"tempo\""},
        {"glow", "needs a scene and its length"},
        {"glow 0", "the length is 0 beats"},
        {"glow nan", "not a number"},
        {"glow 4,5", "write decimals with a point"},
        {"glow 4 wipe", "needs a length"},
        {"glow 4 wipe 5", "longer than its row"},
        {"glow 4 orbit=2", "keep it from 0 to 1"},
        {"glow 4 arms=2.5", "whole number"},
        {"glow 4 sun=1,2", "write 3 numbers"},
        {"glow 4 tint=#12345", "no colour"},
        {"glow 4 orbit=0.1 orbit=0.2", "set twice"},
        {"glow 4 pulse=kick", "no instrument or channel \"kick\""},
        {"glow 4 label=first", "already names the row on line 1"},
        {"glow 50000", "limit of 6 hours"},
        {"+ text 4 at=2", "keep it inside"},
        {"+ text 4 words=\"open", "never closed"},
        {"+ image 4 file=../secret.png", "outside the production's folder"},
        {"bpm = 0", "bpm is 0"},
        {"bpm = NaN", "not a number"},
        {"music = gone.score", "is not there"},
    };
    test_write("secret.png", "");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *text = arena_format(&t->memory, "glow 4 label=first\n%s\n", faults[i][0]);
        CHECK(!open_timeline(t, text, NULL), "accepted: %s", faults[i][0]);
        CHECK_CONTAINS(t->err.text, "show/demo.timeline:2: ");
        CHECK_CONTAINS(t->err.text, faults[i][1]);
    }
}

TEST(a_damaged_timeline_opens_or_names_its_line) {
    static const char damage[] = "\n\t \"#+,-.09=\\ex\xC2\xFF";
    for (uint32_t round = 0; round < 300; round++) {
        char *text = arena_format(&t->memory, "%s", example);
        for (uint32_t k = 0; k <= round % 3; k++)
            text[hash_pcg(8 * round + k) % strlen(example)] =
                damage[hash_pcg(8 * round + k + 4) % strlen(damage)];
        const project *p = open_timeline(t, text, NULL);
        if (p)
            CHECK(p->show.duration > 0 && isfinite(p->show.duration), "no length:\n%s", text);
        else
            CHECK_CONTAINS(t->err.text, "show/demo.timeline:");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(rows_overlays_labels_and_every_type_of_value_are_read),
        RUN(a_timeline_saved_on_windows_and_typed_loosely_means_the_same),
        RUN(set_wins_over_the_timeline_for_a_scene_or_for_one_label),
        RUN(every_spelling_of_an_instant_is_the_same_instant),
        RUN(a_fault_is_named_with_its_line_and_a_way_out),
        RUN(a_damaged_timeline_opens_or_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

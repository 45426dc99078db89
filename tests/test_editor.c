// The real editor in a real window, 800x600, worked by mouse and keys.
#include "load/file.h"
#include "support/desktop.h"
#include <stdio.h>
#include <string.h>

// Where things are: the picture, the first slider, the scrubber and the buttons of the question.
enum { PICTURE_X = 235, PICTURE_Y = 300, SLIDER_LEFT = 594, SLIDER_RIGHT = 795, SLIDER_Y = 127 };
enum { TIME_LEFT = 62, TIME_WIDTH = 726, TIME_Y = 480, SAVE_AND_QUIT_X = 120, ANSWER_Y = 245 };

// These lights are so bright or dark that the post chain leaves pure colours.
enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, YELLOW = 0xffff00 };

#define TIMELINE "show/demo.timeline"
#define SHADER "show/scenes/lamp.frag"

static const char timeline[] = "\xEF\xBB\xBF# Mine.\r\ntitle = Show\r\n\r\n"
                               "lamp   8   post.vignette=0   # First.\r\n"
                               "lamp   8   label=two  level = 0\tpost.vignette=0";

static const char *lamp(test *t, const char *light) {
    return arena_format(&t->memory,
                        "#include \"../tint.inc\"\n"
                        "uniform float level = 0.0; // [0, 1]\n"
                        "vec3 scene(vec2 pixel) {\n"
                        "    return 99.0 * (%s + vec3(0.0, level, 0.0));\n"
                        "}\n",
                        light);
}

static desktop open_editor(test *t, const char *time, const char *title) {
    test_write("show/tint.inc", "const vec3 TINT = vec3(1.0, 0.0, 0.0);\n");
    if (!file_exists(TIMELINE)) test_write(TIMELINE, timeline);
    if (!file_exists(SHADER)) test_write(SHADER, lamp(t, "TINT"));
    desktop d = desktop_open(t);
    PLAY(t, &d, "edit", "show", "--size", "800x600", "--fullscreen", "--native", "--time", time);
    desktop_await_title(t, &d, title);
    return d;
}

static void await_picture(test *t, const desktop *d, int color) {
    desktop_await_color(t, d, PICTURE_X, PICTURE_Y, color);
}

static void raise_level(test *t, const desktop *d) {
    desktop_drag(t, d, 1, SLIDER_LEFT + 20, SLIDER_Y, SLIDER_RIGHT, SLIDER_Y);
    desktop_await_title(t, d, "*, unsaved*");
    await_picture(t, d, YELLOW);
}

static void await_file(test *t, const char *path, const char *part) {
    for (int attempts = 0; !file_exists(path) || !strstr(test_read(t, path), part);)
        desktop_retry(&attempts, part, path);
}

TEST(a_dragged_value_is_saved_into_its_row_and_can_be_undone) {
    desktop d = open_editor(t, "1", "Show: lamp, paused at 1.00");
    await_picture(t, &d, RED);
    raise_level(t, &d);
    desktop_press(t, &d, "ctrl+z"); // One step for the whole drag.
    desktop_await_title(t, &d, "Show: lamp, paused at 1.00");
    await_picture(t, &d, RED);
    desktop_press(t, &d, "ctrl+y");

    desktop_drag(t, &d, 1, TIME_LEFT + 10, TIME_Y, TIME_LEFT + TIME_WIDTH * 2 / 3, TIME_Y);
    desktop_await_title(t, &d, "Show: two, paused at 5.33, unsaved");
    desktop_press(t, &d, "period period comma");
    desktop_await_title(t, &d, "Show: two, paused at 5.35, unsaved");
    raise_level(t, &d);
    desktop_press(t, &d, "ctrl+s");
    desktop_await_title(t, &d, "Show: two, paused at 5.35");
    assert_string_equal(test_read(t, TIMELINE), "\xEF\xBB\xBF# Mine.\r\ntitle = Show\r\n\r\n"
                                                "lamp   8   post.vignette=0 level=1   # First.\r\n"
                                                "lamp   8   label=two  level = 1\tpost.vignette=0");

    desktop_press(t, &d, "ctrl+z Escape");
    await_picture(t, &d, RED);
    desktop_await_color(t, &d, SAVE_AND_QUIT_X - 40, ANSWER_Y, 0xf2b85c);
    desktop_drag(t, &d, 1, SAVE_AND_QUIT_X, ANSWER_Y, SAVE_AND_QUIT_X, ANSWER_Y);
    CHECK(process_wait(t, d.player)->status == 0, "%s", d.player->err);
    CHECK_CONTAINS(test_read(t, TIMELINE), "level = 0\t");
}

TEST(saving_never_goes_over_an_outside_edit) {
    desktop d = open_editor(t, "1", "Show: lamp, paused at 1.00");
    raise_level(t, &d);
    test_write(TIMELINE, "title = Other\nlamp 8 post.vign");
    desktop_await_title(t, &d, "Show: *, unsaved, error");
    desktop_press(t, &d, "ctrl+s");
    await_file(t, d.player->err_path, "changed outside, so nothing was saved");
    assert_string_equal(test_read(t, TIMELINE), "title = Other\nlamp 8 post.vign");

    test_write(TIMELINE, "title = Other\n# New.\nlamp 8 post.vignette=0\n");
    desktop_await_title(t, &d, "Other: lamp, paused at 1.00, unsaved");
    desktop_press(t, &d, "ctrl+s");
    desktop_await_title(t, &d, "Other: lamp, paused at 1.00");
    assert_string_equal(test_read(t, TIMELINE),
                        "title = Other\n# New.\nlamp 8 post.vignette=0 level=1\n");
}

TEST(a_value_is_not_saved_into_a_row_that_took_its_rows_place) {
    desktop d = open_editor(t, "1", "Show: lamp, paused at 1.00");
    raise_level(t, &d);
    test_write(TIMELINE, "title = Other\nlamp 8\nlamp 8 post.vignette=0\n");
    desktop_await_title(t, &d, "Other: *, unsaved");
    desktop_press(t, &d, "ctrl+s");
    await_file(t, d.player->err_path, "changed outside: lamp level=1;");
    assert_string_equal(test_read(t, TIMELINE), "title = Other\nlamp 8\nlamp 8 post.vignette=0\n");
}

TEST(a_shader_can_be_broken_deleted_and_mended_while_the_old_one_shows) {
    desktop d = open_editor(t, "2.5", "Show: lamp, paused at 2.50");
    test_write(SHADER, lamp(t, "unknown"));
    desktop_await_title(t, &d, "Show: lamp, paused at 2.50, error");
    await_file(t, d.player->err_path, SHADER ":4: ");
    desktop_press(t, &d, "period");
    desktop_await_title(t, &d, "* 2.52, error");
    await_picture(t, &d, RED);

    remove(SHADER);
    await_file(t, d.player->err_path, "no scene \"lamp\"");
    test_write("show/scenes/.saving", lamp(t, "TINT.zxy"));
    rename("show/scenes/.saving", SHADER);
    desktop_await_title(t, &d, "Show: lamp, paused at 2.52");
    await_picture(t, &d, GREEN);
    test_write("show/tint.inc", "const vec3 TINT = vec3(0.0, 1.0, 0.0);\n");
    await_picture(t, &d, BLUE);
}

TEST(it_opens_on_a_broken_timeline_and_starts_where_it_was_asked_once_that_is_mended) {
    test_write(TIMELINE, "lump 8\n");
    desktop d = open_editor(t, "two+1", "show: *, error");
    await_file(t, d.player->err_path, TIMELINE ":1: no scene \"lump\"");
    test_write(TIMELINE, timeline);
    desktop_await_title(t, &d, "Show: two, paused at 5.00");
    await_picture(t, &d, RED);
    desktop_press(t, &d, "Escape");
    CHECK(process_wait(t, d.player)->status == 0, "%s", d.player->err);

    const process *missing = process_wait(t, START(t, d.display, ORRERY_PROGRAM, "edit", "shwo"));
    CHECK(missing->status == 1 && strstr(missing->err, "no production"), "%s", missing->err);
}

TEST(it_opens_on_a_shader_that_does_not_compile) {
    test_write(SHADER, lamp(t, "unknown"));
    desktop d = open_editor(t, "2.5", "Show: lamp, paused at 2.50, error");
    await_file(t, d.player->err_path, SHADER ":4: ");
    test_write(SHADER, lamp(t, "TINT.zxy"));
    desktop_await_title(t, &d, "Show: lamp, paused at 2.50");
    await_picture(t, &d, GREEN);
}

TEST(it_opens_on_a_single_shader_that_does_not_load) {
    test_write("a.frag", "#include \"nowhere.glsl\"\n");
    desktop d = desktop_open(t);
    PLAY(t, &d, "edit", "a.frag", "--size", "800x600", "--fullscreen");
    desktop_await_title(t, &d, "a.frag: *, error");
    test_write("a.frag", "vec3 scene(vec2 pixel) { return vec3(0.0, 0.0, 99.0); }\n");
    await_picture(t, &d, BLUE);
}

TEST(a_single_export_is_reloaded) {
    const char *export =
        "{\"renderpass\": [{\"code\": \"void mainImage(out vec4 o, vec2 p) { o.%c++; }\"}]}";
    test_write("a.json", arena_format(&t->memory, export, 'r'));
    desktop d = desktop_open(t);
    PLAY(t, &d, "edit", "a.json", "--size", "800x600", "--fullscreen");
    await_picture(t, &d, RED);
    test_write("a.json", arena_format(&t->memory, export, 'b'));
    await_picture(t, &d, BLUE);
}

TEST(a_new_score_moves_the_beat_and_keeps_the_playhead) {
    const char *score = "tempo = %d\ninstrument tone\npattern a\n  1 tone x...\norder a\n";
    test_write("show/song.score", arena_format(&t->memory, score, 120));
    test_write(TIMELINE, "music = song.score\nlamp 8\nlamp 8 label=two\n");
    desktop d = open_editor(t, "5", "show: two, paused at 5.00");
    test_write("show/song.score", arena_format(&t->memory, score, 60));
    desktop_await_title(t, &d, "show: lamp, paused at 5.00");
}

TEST(a_scene_in_c_is_compiled_again) {
    const char *source = "#include <orrery/scene.h>\n"
                         "static void load(void *s, scene_loader *l) { *(gfx_program *)s = "
                         "scene_program(l, \"scenes/sun/fill.frag\"); }\n"
                         "static void draw(const void *s, const scene_frame *f) {\n"
                         "    scene_pass(f, &(gfx_pass_desc){.program = *(const gfx_program *)s, "
                         ".inputs = GFX_INPUTS(gfx_vec3(\"light\", VEC3(%s)))});\n"
                         "}\n"
                         "const scene_desc scene_sun = {\"sun\", sizeof(gfx_program), .load = "
                         "load, .draw = draw};\n";
    test_write("show/scenes/sun/fill.frag",
               "uniform vec3 light;\nvec3 scene(vec2 p) { return light; }");
    test_write("show/scenes/sun/sun.c", arena_format(&t->memory, source, "99, 0, 0"));
    test_write(TIMELINE, "sun 8 post.vignette=0\n");
    CHECK_CONTAINS(ORRERY(t, "list", "show")->err, "if you trust its author, add --native");

    desktop d = open_editor(t, "1", "show: sun, paused at 1.00");
    await_picture(t, &d, RED);
    test_write("show/scenes/sun/sun.c", arena_format(&t->memory, source, "0, 0, oops"));
    await_file(t, d.player->err_path, "show/scenes/sun/sun.c:4:");
    test_write("show/light.inc", "#define LIGHT 99\n");
    test_write("show/scenes/sun/sun.c",
               arena_format(&t->memory, "#include \"light.inc\"\n%s",
                            arena_format(&t->memory, source, "0, LIGHT, 99 - LIGHT")));
    await_picture(t, &d, GREEN);
    test_write("show/light.inc", "#define LIGHT 0\n");
    await_picture(t, &d, BLUE);
}

TEST(a_pose_flown_to_by_hand_becomes_the_scenes_camera) {
    test_write(SHADER,
               "#include \"kit/camera.glsl\"\n"
               "vec3 scene(vec2 pixel) {\n"
               "    return 99.0 * vec3(camera_basis[2].x < 0.1, camera_basis[2].x > 0.1, 0.0);\n"
               "}\n");
    test_write(TIMELINE, "lamp 8 post.vignette=0\n");
    desktop d = open_editor(t, "1", "show: lamp, paused at 1.00");
    await_picture(t, &d, RED);
    desktop_drag(t, &d, 3, 100, PICTURE_Y, 400, PICTURE_Y);
    await_picture(t, &d, GREEN);
    desktop_press(t, &d, "F6");
    await_file(t, "show/camera.keys", "lamp+2b eye=0,1,4 target=");
    desktop_press(t, &d, "period");
    desktop_await_title(t, &d, "* 1.02");
    await_picture(t, &d, GREEN);
    desktop_press(t, &d, "ctrl+z");
    await_picture(t, &d, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_dragged_value_is_saved_into_its_row_and_can_be_undone),
        RUN(saving_never_goes_over_an_outside_edit),
        RUN(a_value_is_not_saved_into_a_row_that_took_its_rows_place),
        RUN(a_shader_can_be_broken_deleted_and_mended_while_the_old_one_shows),
        RUN(it_opens_on_a_broken_timeline_and_starts_where_it_was_asked_once_that_is_mended),
        RUN(it_opens_on_a_shader_that_does_not_compile),
        RUN(it_opens_on_a_single_shader_that_does_not_load),
        RUN(a_single_export_is_reloaded),
        RUN(a_new_score_moves_the_beat_and_keeps_the_playhead),
        RUN(a_scene_in_c_is_compiled_again),
        RUN(a_pose_flown_to_by_hand_becomes_the_scenes_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

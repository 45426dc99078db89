// Stored keys: Rocket's tracks in every kind of file, and camera keys.
#include "load/camera_keys.h"
#include "support/stage.h"
#include <unistd.h>

#define BYTES(text) (text), sizeof(text) - 1

// A beat is half a second, so with 8 rows a beat a second is 16 rows.
static void write_show(const char *timeline) {
    test_write("show/demo.timeline", timeline);
    test_write("show/scenes/gauge.frag", "uniform vec3 level = vec3(7.0); // [-20, 20]\n"
                                         "vec3 scene(vec2 pixel) { return level; }\n");
    test_write("show/scenes/eye.frag",
               "#include \"kit/camera.glsl\"\nvec3 scene(vec2 pixel) { return camera_eye; }\n");
}

static vec4s seen(test *t, stage *s, double seconds) {
    return light_at(stage_light(t, s, frame_at(seconds, 1, 1)), 0, 0);
}

#define KEYS                                                                                       \
    "<key row='16' value='0' interpolation='1'/><key interpolation='2' value='8e0' row='32'/>"     \
    "<key row='64' value='8' interpolation='0'/><key row='48' value='0' interpolation='3'/>"       \
    "<key row='80' value='99.5' interpolation='1'/>"

TEST(all_three_shapes_of_rocket_file_play_all_four_modes) {
    const char *shapes[] = {
        "<sync rows='128'>\r\n<tracks><track name='gauge:level.y'>" KEYS
        "</track></tracks><bookmarks/></sync>",
        "\xEF\xBB\xBF<tracks><track name='empty'/><track name='gauge&#58;level.y'>" KEYS
        "</track></tracks>",
        "<?xml version='1.0'?><rootElement><bookmark row='4'/><tracks rows='10000' rowsPerBeat='8'>"
        "<track name='gauge:level.y' muteKeyCount='0'>" KEYS "</track></tracks></rootElement>",
    };
    write_show("gauge 16 level=1,2,3\n");
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        test_write("show/sync/a.rocket", shapes[i]);
        stage *s = stage_open(t, "show", "");
        // Before the first; a quarter of the way through linear, smooth, ramp and step; past the
        // range.
        const double expected[] = {0, 2, 8 - 8 * 0.15625, 8 * 0.0625, 8, 20};
        for (int k = 0; k < COUNT_OF(expected); k++)
            CHECK_NEAR(seen(t, s, k + 0.25).y, expected[k], 0.004); // A half float.
        CHECK_NEAR(seen(t, s, 1).x, 1, 0); // A track with no keys leaves the row's value.
        stage_close(s);
    }
    CHECK_NEAR(seen(t, stage_open(t, "show", "gauge.level=4,5,6"), 1.25).y, 5, 0);
}

TEST(track_files_have_either_width_of_count) {
    write_show("rows_per_beat = 2\ngauge 16\n");
#define TWO_KEYS                                                                                   \
    "\0\0\0\0"                                                                                     \
    "\0\0\x80\x3F"                                                                                 \
    "\1"                                                                                           \
    "\4\0\0\0"                                                                                     \
    "\0\0\x40\x40"                                                                                 \
    "\0"
    test_write_bytes("show/sync/sync_gauge-3Alevel.x.track", BYTES("\2\0\0\0" TWO_KEYS));
    test_write_bytes("show/sync/sync_gauge-3Alevel.z.track", BYTES("\2\0\0\0\0\0\0\0" TWO_KEYS));
    vec4s level = seen(t, stage_open(t, "show", ""), 0.5);
    CHECK(level.x == 2 && level.y == 7 && level.z == 2, "%g %g %g", level.x, level.y, level.z);
}

TEST(a_damaged_or_outside_file_of_keys_is_refused_by_name) {
    static const char *const faults[][3] = {
        {"sync/a.rocket", "<tracks>\n<track name='a'>", "show/sync/a.rocket:2: the XML is broken"},
        {"sync/a.rocket", "<track name='a'><key row='0' value='1,5'/></track>", "with a comma"},
        {"sync/a.rocket",
         "<track name='a'><key row='1' value='1'/><key row='1' value='2'/></track>",
         "two keys on row 1"},
        {"sync/a.rocket", "<track name='a'><track name='b'/></track>", "inside another"},
        {"sync/a.rocket", "<track><key row='1.5' value='1'/></track>", "make it a whole number"},
        {"sync/a.rocket", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", "declares entities"},
        {"camera.keys", "2 eye=0,0,1 target=0,0,0\n4b eye=0,0,2 target=0,0,0",
         "camera.keys:2: line 1 has a key at this time"},
        {"sync/a.rocket", "<tracks rowsPerBeat='4'/>", "write rows_per_beat = 4"},
        {"sync/sync_a.track", "short", "sync_a.track: this is no Rocket track"},
        {"camera.keys", "\ngauge+1b eye=0,0,1",
         "show/camera.keys:2: a key needs two different places"},
        {"camera.keys", "gage eye=0,0,1 target=0,0,0", "show/camera.keys:1: no scene \"gage\""},
    };
    write_show("gauge 16\n");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *path = path_join(&t->memory, "show", faults[i][0]);
        test_write(path, faults[i][1]);
        CHECK(!project_open("show", NULL, &t->err), "accepted: %s", faults[i][1]);
        CHECK_CONTAINS(t->err.text, faults[i][2]);
        unlink(path);
    }
    test_write("outside.rocket", "<tracks/>");
    CHECK(symlink("../../outside.rocket", "show/sync/a.rocket") == 0, "cannot make a link");
    CHECK(!project_open("show", NULL, &t->err), "it followed the link");
    CHECK_CONTAINS(t->err.text, "outside the production's folder");
}

TEST(the_camera_passes_through_its_keys_and_rests_at_the_ends) {
    write_show("eye 4\neye 8\n");
    test_write("show/camera.keys",
               "10b eye=4,0,1 target=0,0,0\r\n# A note.\r\n6B Eye=2,0,1 target=0,0,0 fov=30");
    stage *s = stage_open(t, "show", "");
    const double expected[][2] = {{1, 0}, {2, 2}, {3, 2}, {3.5, 2 + 2 * 0.15625},
                                  {4, 3}, {5, 4}, {6, 4}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        CHECK_NEAR(seen(t, s, expected[i][0]).x, expected[i][1], 0.002);

    camera_pose pose = {.eye = VEC3(1, 2, 3), .up = VEC3(0, 1, 0), .focal = 1};
    const char *text =
        camera_keys_with(&t->memory, "6b old\r\n# A note.", &s->project->show, 3, pose);
    assert_string_equal(camera_keys_with(&t->memory, text, &s->project->show, 0.25, pose),
                        "6b eye=1,2,3 target=0,0,0 up=0,1,0 fov=90\r\n# A note.\r\n"
                        "eye+0.5b eye=1,2,3 target=0,0,0 up=0,1,0 fov=90\r\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(all_three_shapes_of_rocket_file_play_all_four_modes),
        RUN(track_files_have_either_width_of_count),
        RUN(a_damaged_or_outside_file_of_keys_is_refused_by_name),
        RUN(the_camera_passes_through_its_keys_and_rests_at_the_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The program as a script sees it: exit statuses, streams and the files that it leaves.
#include "load/file.h"
#include "load/image.h"
#include "support/process.h"
#include "support/songs.h"
#include "tool/options.h"
#include <cJSON.h>
#include <sndfile.h>
#include <string.h>

static void write_show(void) {
    test_write("show/scenes/ramp.frag",
               "uniform float level = 0.5; // [0, 2] How bright\n"
               "vec3 scene(vec2 pixel) { return vec3(level * pixel.y / resolution.y); }\n");
    test_write("show/demo.timeline",
               "title = \"A \\\"show\\\"\"\nramp 8\nramp 4 wipe 1 label=late\n");
}

static void check_status(const process *ended, int status, const char *message) {
    CHECK(ended->status == status, "status %d, not %d: %s", ended->status, status, ended->err);
    CHECK_CONTAINS(status ? ended->err : ended->out, message);
    CHECK(!status || !*ended->out, "a failure wrote a result: %s", ended->out);
}

static param_image read_png(test *t, const char *path) {
    param_image image;
    CHECK_OK(t, image_read(&t->memory, path, &image, &t->err));
    return image;
}

static void delete_json(void *json) { cJSON_Delete(json); }

static const cJSON *json_of(test *t, const process *ended) {
    cJSON *json = cJSON_Parse(ended->out);
    CHECK(ended->status == 0 && json, "no JSON: %s%s", ended->out, ended->err);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){delete_json, json};
    return json;
}

static double number(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static const cJSON *element(const cJSON *object, const char *key, int index) {
    return cJSON_GetArrayItem(cJSON_GetObjectItem(object, key), index);
}

TEST(help_and_version_are_results) {
    check_status(ORRERY(t, "--help"), 0, "Examples:");
    check_status(ORRERY(t, "--version"), 0, "orrery " ORRERY_VERSION);
    check_status(ORRERY(t, "list"), 0, "space-travel");
}

TEST(a_capture_is_upright_and_1080p_unless_told_otherwise) {
    write_show();
    check_status(ORRERY(t, "show", "--capture", "a b;$c.png", "--time", "1"), 0, "");
    param_image shot = read_png(t, "a b;$c.png");
    CHECK(shot.width == 1920 && shot.height == 1080, "it is %dx%d", shot.width, shot.height);
    CHECK(shot.rgba[4 * 960] < 10 && shot.rgba[4 * (1079 * 1920 + 960)] > 150, "upside down");
    check_status(ORRERY(t, "show", "--capture", "odd.png", "--time", "late", "--size", "1x3"), 0,
                 "");
    CHECK_NEAR(read_png(t, "odd.png").height, 3, 0);
}

TEST(a_sheet_has_a_tile_for_each_row) {
    write_show();
    check_status(ORRERY(t, "sheet", "show", "--size", "100x50", "-o", "sheet.png"), 0, "");
    param_image sheet = read_png(t, "sheet.png");
    CHECK(sheet.width / 100 * (sheet.height / 50) == 2, "it is %dx%d", sheet.width, sheet.height);
}

TEST(list_and_bench_write_the_documented_json) {
    write_show();
    const cJSON *list = json_of(t, ORRERY(t, "list", "show", "--json"));
    assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(list, "title")), "A \"show\"");
    CHECK_NEAR(number(list, "duration"), 6, 0);
    CHECK_NEAR(number(element(list, "scenes", 1), "start"), 4, 0);
    const cJSON *level = element(element(list, "scenes", 0), "params", 0);
    CHECK(number(level, "default") == 0.5 && number(level, "max") == 2, "wrong parameter");

    const cJSON *bench = json_of(t, ORRERY(t, "bench", "show", "--size", "64x36", "--json"));
    const cJSON *row = element(bench, "scenes", 1);
    CHECK_NEAR(number(bench, "width"), 64, 0);
    CHECK(number(row, "median_ms") > 0 && number(row, "worst_ms") >= number(row, "median_ms") &&
              number(row, "post_ms") > 0 && number(row, "load_ms") > 0 && element(row, "passes", 0),
          "a figure is missing");
}

TEST(render_writes_the_sound_and_the_module) {
    check_status(ORRERY(t, "render", "-o", "part.wav", "--from", "8b", "--to", "12b"), 0, "");
    SF_INFO info = {0};
    SNDFILE *sound = sf_open("part.wav", SFM_READ, &info);
    CHECK(sound, "it is no WAV file");
    double peak = 0;
    sf_command(sound, SFC_CALC_NORM_SIGNAL_MAX, &peak, sizeof peak);
    sf_close(sound);
    CHECK_NEAR((double)info.frames / info.samplerate, 1.92, 0);
    CHECK(info.channels == 2 && peak > 0.05, "it peaks at %g", peak);

    check_status(ORRERY(t, "render", "-o", "show/song.mod"), 1, "make its folder first");
    write_show();
    check_status(ORRERY(t, "render", "-o", "show/song.mod"), 0, "");
    test_write("show/demo.timeline", "music = song.mod\nramp 8\n");
    CHECK_NEAR(number(json_of(t, ORRERY(t, "list", "show", "--json")), "duration"), 3.84, 0.002);
}

TEST(music_alone_is_a_production_of_its_own_length) {
    test_write("tune.score", "tempo = 120\ninstrument a\npattern p beats=3\n1 a C4\norder p\n");
    check_status(ORRERY(t, "render", "tune.score", "-o", "tune.mod"), 0, "");
    CHECK_CONTAINS(ORRERY(t, "list", "tune.mod")->out, "tune: 1.50 s");
}

static double peak_with(test *t, const char *settings) {
    test_write("demo.timeline", arena_format(&t->memory, "%s\nfade 4\n", settings));
    project *p = project_open(".", NULL, &t->err);
    double peak = p ? recording_peak(test_record(t, p->song, 1), 0, 1) : 0;
    project_close(p);
    return peak;
}

TEST(a_timelines_gain_multiplies_a_module_and_nothing_else) {
    test_write("a.score", "instrument a\npattern p beats=4\n1 a C4\norder p\n");
    ORRERY(t, "render", "a.score", "-o", "a.mod");
    CHECK_NEAR(peak_with(t, "music = a.mod\ngain = 1.5") / peak_with(t, "music = a.mod"), 1.5,
               1e-4);
    CHECK_NEAR(peak_with(t, "music = a.score\ngain = 2"), 0, 0);
    CHECK_CONTAINS(t->err.text, "demo.timeline:2: gain is for a tracker module");
}

TEST(pack_takes_its_target_from_the_extension_unless_told) {
    char *words[] = {"orrery", "pack", "-o", "a.exe", "--target", "linux"};
    options o;
    CHECK_OK(t, options_parse(&t->memory, 4, words, &o, &t->err));
    assert_string_equal(o.target, "windows");
    CHECK_OK(t, options_parse(&t->memory, COUNT_OF(words), words, &o, &t->err));
    assert_string_equal(o.target, "linux");
}

TEST(a_usage_error_is_status_2) {
    check_status(ORRERY(t, "--captur3", "a.png"), 2, "did you mean \"--capture\"?");
    check_status(ORRERY(t, "--mute", "-loop"), 2, "no option -l;");
    check_status(ORRERY(t, "--mute", "--loop=1"), 2, "no option --loop=1");
    check_status(ORRERY(t, "chek", "outrun"), 2, "no command \"chek\"; did you mean \"check\"?");
    check_status(ORRERY(t, "--capture", "a.png"), 2, "add --time");
    check_status(ORRERY(t, "--capture", "a.jpg", "--time", "1"), 2, "PNG");
    check_status(ORRERY(t, "--capture", "a.png", "--time", "-1"), 2, "before the start");
    check_status(ORRERY(t, "--capture", "a.png", "--time", "1:75"), 2, "m:ss.s");
    check_status(ORRERY(t, "bench", "--size", "0x10"), 2, "no size");
    check_status(ORRERY(t, "bench", "--size", "16385x1"), 2, "from 1 to 16384");
    check_status(ORRERY(t, "render", "-o", "a.mp4", "--samples", "1025"), 2, "1024");
    check_status(ORRERY(t, "bench", "--quality", "ultra"), 2, "low, high or film");
    check_status(ORRERY(t, "sheet"), 2, "add -o");
    check_status(ORRERY(t, "render", "-o", "a.avi"), 2, "render writes .mp4");
    check_status(ORRERY(t, "render", "-o", "a.png"), 2, "frames/%05d.png");
    check_status(ORRERY(t, "render", "-o", "a.wav", "--fps", "30"), 2, "does not go with sound");
    check_status(ORRERY(t, "render", "-o", "a.mp4", "--fps", "30/0"), 2, "is no rate");
    check_status(ORRERY(t, "render", "-o", "a.mp4", "--part", "5/4"), 2, "is no share");
    check_status(ORRERY(t, "render", "-o", "a.mp4", "--shutter", "1"), 2, "add --samples");
    check_status(ORRERY(t, "list", "--loop"), 2, "does not go with list");
}

TEST(a_fault_is_status_1_and_leaves_the_old_file_and_nothing_else) {
    write_show();
    test_write("out/old.png", "precious");
    check_status(ORRERY(t, "show", "--capture", "out/old.png", "--time", "7"), 1, "past the end");
    check_status(ORRERY(t, "show", "--capture", "out/old.png", "--time", "lat+1"), 1, "\"late\"?");
    check_status(ORRERY(t, "shw", "--capture", "out/old.png", "--time", "1"), 1, "no production");
    check_status(ORRERY(t, "sheet", "show", "-o", "out/old.png", "--size", "10000x10000"), 1,
                 "limit of 200 million pixels");
    // The disk fills up after 512 bytes.
    check_status(COMMAND(t, "--ignore-signal=XFSZ", "MESA_SHADER_CACHE_DISABLE=true", "prlimit",
                         "--fsize=512", ORRERY_PROGRAM, "sheet", "show", "-o", "out/old.png"),
                 1, "out/old.png: cannot write it");
    test_write("show/scenes/ramp.frag", "vec3 scene(vec2 pixel) {\n    return missing;\n}\n");
    check_status(ORRERY(t, "sheet", "show", "-o", "out/old.png"), 1, "show/scenes/ramp.frag:2: ");
    assert_string_equal(test_read(t, "out/old.png"), "precious");
    assert_string_equal(COMMAND(t, "ls", "-A", "out")->out, "old.png\n");
}

TEST(a_bare_machine_is_told_what_it_lacks) {
    check_status(COMMAND(t, "SDL_VIDEODRIVER=offscreen", ORRERY_PROGRAM), 1, "--capture");
    check_status(COMMAND(t, "LIBGL_ALWAYS_SOFTWARE=1", "MESA_GL_VERSION_OVERRIDE=3.3",
                         ORRERY_PROGRAM, "--capture", "a.png", "--time", "1"),
                 1, "needs OpenGL 4.5, but found 3.3");
    CHECK(!file_exists("a.png"), "it left a file");
}

TEST(c_that_cannot_be_built_says_why) {
    test_write("show/demo.timeline", "sun 8\n");
    test_write("show/scenes/sun/sun.c", "int twin = 1;\n");
    test_write("show/scenes/sun/moon.c", "int twin = 2;\n");
    check_status(ORRERY(t, "list", "show", "--native"), 1, "twin");
    check_status(COMMAND(t, "PATH=/nowhere", ORRERY_PROGRAM, "list", "show", "--native"), 1,
                 "install a C compiler");
    check_status(
        COMMAND(t, "ORRERY_CACHE=", "TMPDIR=/nowhere", ORRERY_PROGRAM, "list", "show", "--native"),
        1, "make /nowhere writable");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(help_and_version_are_results),
        RUN(a_capture_is_upright_and_1080p_unless_told_otherwise),
        RUN(a_sheet_has_a_tile_for_each_row),
        RUN(list_and_bench_write_the_documented_json),
        RUN(render_writes_the_sound_and_the_module),
        RUN(music_alone_is_a_production_of_its_own_length),
        RUN(a_timelines_gain_multiplies_a_module_and_nothing_else),
        RUN(pack_takes_its_target_from_the_extension_unless_told),
        RUN(a_usage_error_is_status_2),
        RUN(a_fault_is_status_1_and_leaves_the_old_file_and_nothing_else),
        RUN(a_bare_machine_is_told_what_it_lacks),
        RUN(c_that_cannot_be_built_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// orrery check: each kind of finding, planted, and a twin that is clean.
#include "support/imports.h"
#include "support/process.h"
#include "tool/json.h"
#include <sndfile.h>
#include <string.h>

#define SMALL "--size", "96x54"
#define DRIFT "vec3(0.4 + 0.3 * sin(iTime))"

static void delete_json(void *root) { cJSON_Delete(root); }

static const cJSON *report_of(test *t, const process *ended) {
    cJSON *root = cJSON_Parse(ended->out);
    CHECK(root, "no JSON, and status %d: %s", ended->status, ended->err);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){delete_json, root};
    int faults = cJSON_GetArraySize(cJSON_GetObjectItem(root, "faults"));
    CHECK(ended->status == (faults > 0), "status %d, with %d faults", ended->status, faults);
    return root;
}

#define CHECKED(t, ...) report_of(t, ORRERY(t, "check", "--json", __VA_ARGS__))

static const char *text_in(const cJSON *finding, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(finding, key));
    return text ? text : "";
}

static double number_in(const cJSON *finding, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(finding, key));
}

// Such as "nan:a.frag | web:b.frag:3", with the faults first. How slow a machine is, is left out.
static void check_findings(test *t, const cJSON *report, const char *expected) {
    const char *lists[] = {"faults", "advice"}, *all = "";
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (i) all = arena_format(&t->memory, "%s|", all);
        const cJSON *one = NULL;
        cJSON_ArrayForEach(one, cJSON_GetObjectItem(report, lists[i])) {
            if (strcmp(text_in(one, "kind"), "slow") == 0) continue;
            CHECK(*text_in(one, "cause") && *text_in(one, "remedy"), "a finding lacks words");
            const char *line = cJSON_HasObjectItem(one, "line")
                                   ? arena_format(&t->memory, ":%g", number_in(one, "line"))
                                   : "";
            all = arena_format(&t->memory, i ? "%s %s:%s%s" : "%s%s:%s%s ", all,
                               text_in(one, "kind"), path_name(text_in(one, "file")), line);
        }
    }
    CHECK(strcmp(all, expected) == 0, "found \"%s\", and not \"%s\"", all, expected);
}

static const cJSON *nth(const cJSON *report, const char *list, int index) {
    return cJSON_GetArrayItem(cJSON_GetObjectItem(report, list), index);
}

// One Shadertoy scene, whose colour is an expression. A beat of its timeline is a second.
static void write_show(test *t, const char *rows, const char *color) {
    test_write("show/demo.timeline", arena_format(&t->memory, "bpm = 60\n%s\n", rows));
    test_write(
        "show/scenes/a.frag",
        arena_format(&t->memory,
                     "uniform int act = 0; // [0, 9]\n"
                     "float on(float hz) { return step(0.5, fract(hz * iTime)); }\n" MAIN_IMAGE
                     "{ vec2 uv = p / iResolution.xy; o = vec4(%s, 1.0); }\n",
                     color));
}

TEST(shaders_are_held_to_the_specifications_at_the_authors_own_lines) {
    test_write("show/demo.timeline", "a 0.7\nb 0.7\nc 0.7\n");
    test_write("show/shared.glsl", "// Mesa lets this pass.\nfloat one() { return 1.0; };\n");
    test_write("show/scenes/a.frag", "#include \"lib/noise.glsl\"\n#include \"shared.glsl\"\n"
                                     "vec3 scene(vec2 p) { return vec3(one()); }\n");
    test_write("show/scenes/b.frag", "vec3 scene(vec2 p) {\n"
                                     "    float sum;\n"
                                     "    float edge = smoothstep(1.0, 0.0, p.x);\n"
                                     "    float wave = pow(sin(p.x), 2.0) + 1;\n"
                                     "    sum += clamp(edge, 1.0, -1.0);\n"
                                     "    return vec3(0.5);\n}\n");
    test_write("show/scenes/c.frag", "vec3 scene(vec2 p) {\n"
                                     "    float sum;\n"
                                     "    sum = smoothstep(0.0, 1.0, p.x);\n"
                                     "    sum += pow(sin(p.x) + 1.0, 2.0);\n"
                                     "    return vec3(clamp(sum, -1.0, 1.0));\n}\n");
    check_findings(t, CHECKED(t, "show", SMALL),
                   "shader:shared.glsl:2 | web:b.frag:4 vendors:b.frag:2 vendors:b.frag:3 "
                   "vendors:b.frag:4 vendors:b.frag:5");
}

TEST(a_shader_that_no_driver_takes_is_still_a_report) {
    test_write("bad.frag", "\nvec3 scene(vec2 p) { return missing; }\n");
    check_findings(t, CHECKED(t, "bad.frag", SMALL), "shader:bad.frag:2 drawing: |");
    const process *bare = COMMAND(t, "PATH=/nowhere", ORRERY_PROGRAM, "check", "bad.frag");
    CHECK(bare->status == 1, "status %d", bare->status);
    CHECK_CONTAINS(bare->err, "install the package glslang-tools");
}

TEST(a_scene_that_remembers_is_caught_and_a_simulation_is_not) {
    test_write("show/demo.timeline", "tally 1 leaks=false\ntally 1 leaks=true\nsmear 3\n");
    test_write(
        "show/scenes/tally/tally.c",
        "#include <orrery/canvas.h>\n#include <orrery/scene.h>\n"
        "static void load(void *s, scene_loader *l) { *(gfx_program *)s = canvas_program(l); }\n"
        "static void draw(const void *s, const scene_frame *f) {\n"
        "    static uint32_t calls;\n"
        "    uint32_t blue = scene_float(f, \"leaks\") > 0 ? calls++ % 256 : 99;\n"
        "    canvas_show(f, *(const gfx_program *)s, canvas_create(f->scratch, 4, 4), &blue, 1);\n"
        "}\n"
        "static const param_desc params[] = {BOOL_PARAM(\"leaks\", false, \"\"), {0}};\n"
        "const scene_desc scene_tally = {.name = \"tally\", .state_size = sizeof(gfx_program),\n"
        "    .params = params, .load = load, .draw = draw, .as_is = true};\n");
    TOY_WRITE(t, "show/scenes/smear.json", DIALECT_SITE,
              {"buffer",
               MAIN_IMAGE "{ o = texelFetch(iChannel0, ivec2(p), 0) + 0.01; }",
               "A",
               {{.kind = "buffer", .what = "A"}}},
              {"image",
               MAIN_IMAGE "{ o = texelFetch(iChannel0, ivec2(p), 0); }",
               NULL,
               {{.kind = "buffer", .what = "A"}}});
    check_findings(t, CHECKED(t, "show", SMALL, "--native"), "seeking:demo.timeline:2 |");
}

TEST(nan_and_infinity_are_found_with_their_pixel_even_in_an_import) {
    write_show(t, "a 0.5\nb 0.5 crossfade 0.4\nc 0.5\nd 0.5",
               "vec3(ivec2(p) == ivec2(7, 9) && iTime > 0.25 ? sqrt(-iTime) : 0.5)");
    test_write("show/scenes/b.frag", "vec3 scene(vec2 p) { return vec3(1.0 / (time + 1.0)); }");
    test_write("show/scenes/c.frag", "vec3 scene(vec2 p) { return vec3(1.0 / time); }");
    test_write("show/scenes/d.frag", "vec3 scene(vec2 p) { return vec3(time / time); }");
    const cJSON *report = CHECKED(t, "show", SMALL), *first = nth(report, "faults", 0);
    check_findings(t, report, "nan:a.frag nan:c.frag nan:d.frag |");
    CHECK_NEAR(number_in(first, "from"), 0.25, 1.0 / 60);
    CHECK(nth(first, "pixel", 0)->valueint == 7 && nth(first, "pixel", 1)->valueint == 9, "pixel");
    CHECK_CONTAINS(text_in(nth(report, "faults", 1), "cause"), "infinity");
}

// Calm rows lie between, so that each is a stretch of its own.
TEST(five_hertz_fails_whole_on_a_tenth_swapping_sides_and_in_red_as_does_thirty) {
    write_show(t,
               "a 1 act=1\na 1.2\na 1 act=2\na 1.2\na 1 act=3\na 1.2\na 0.3 act=4\na 1\na 1 act=5",
               "act == 1 ? vec3(on(5.0)) : act == 2 ? vec3(on(5.0) * step(max(uv.x, uv.y), 0.316))"
               " : act == 3 ? vec3(abs(on(5.0) - step(0.5, uv.x))) : act == 4 ? vec3(on(30.0))"
               " : act == 5 ? vec3(0.5 * on(5.0), 0.0, 0.0) : vec3(0.0)");
    const cJSON *report = CHECKED(t, "show", SMALL);
    check_findings(t, report,
                   "flash:demo.timeline:2 flash:demo.timeline:4 flash:demo.timeline:6 "
                   "flash:demo.timeline:8 red-flash:demo.timeline:10 |");
    CHECK_NEAR(number_in(nth(report, "faults", 1), "from"), 2.3, 0.02);
    CHECK_NEAR(number_in(nth(report, "faults", 1), "to"), 3.2, 0.05);
    CHECK_CONTAINS(text_in(report, "note"), "not a certificate");
}

// Upright stripes of 3.5 Hz, each later than the last, on 36% of a field and then on 20%.
TEST(flashes_that_are_out_of_step_are_a_fault_on_over_a_quarter_of_a_field) {
    const char *stripes = "vec3(step(0.5, fract(3.5 * min(iTime, 1.5) + 12.0 * uv.x))"
                          " * step(20.0 * max(uv.x, uv.y), float(act)))";
    write_show(t, "a 3 act=4", stripes);
    check_findings(t, CHECKED(t, "show", SMALL, "--to", "2"), "flash:demo.timeline:2 |");
    write_show(t, "a 3 act=3", stripes);
    check_findings(t, CHECKED(t, "show", SMALL, "--to", "2"), "|");
}

TEST(flashes_are_counted_across_the_loop) {
    write_show(t, "a 0.42 act=1\na 1.2\na 0.42 act=1", "vec3(float(act) * on(5.0))");
    const cJSON *report = CHECKED(t, "show", SMALL);
    check_findings(t, report, "flash:demo.timeline:4 |");
    CHECK_CONTAINS(text_in(nth(report, "faults", 0), "cause"), "across the loop");
    write_show(t, "a 0.42 act=1\na 1.2\na 0.42 act=1\na 1", "vec3(float(act) * on(5.0))");
    check_findings(t, CHECKED(t, "show", SMALL), "|");
}

// The stripes are two pixels wide at full size. Sampled small they are broad bands, which flash.
TEST(two_hertz_film_grain_and_fine_moving_detail_pass) {
    write_show(t, "a 1.5\nb 1.2 post.grain=0.1\na 0.9 act=1",
               "vec3(act == 0 ? on(2.0) : step(0.5, fract(uv.x * 288.0 + 5.0 * iTime)))");
    test_write("show/scenes/b.frag", "vec3 scene(vec2 p) { return vec3(0.5); }");
    check_findings(t, CHECKED(t, "show", "--size", "768x432"), "|");
}

TEST(one_scene_is_swept_large_enough_to_show_flashes_that_small_frames_hide) {
    write_show(t, "a 1", "vec3(iResolution.y > 300.0 ? on(5.0) : 0.5)");
    check_findings(t, CHECKED(t, "show", "--size", "64x432", "--scene", "a"),
                   "flash:demo.timeline:2 |");
}

TEST(long_black_and_frozen_stretches_are_advice_and_short_ones_are_not) {
    write_show(t, "a 2.8\na 4.8 act=1\na 3.2\na 5.2 act=1", "vec3(0.5 * float(act))");
    check_findings(t, CHECKED(t, "show", SMALL), "| black:demo.timeline:4 frozen:demo.timeline:5");
}

// A tone of 440 Hz, cut off at full scale, and silent from `gap` for 2.5 s.
static void write_song(double seconds, double level, double gap) {
    SF_INFO info = {.samplerate = 44100, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open("show/song.wav", SFM_WRITE, &info);
    for (int i = 0; i < seconds * info.samplerate; i++) {
        double time = (double)i / info.samplerate;
        double wave = time > gap && time < gap + 2.5 ? 0 : level * sin(2 * M_PI * 440 * time);
        sf_write_double(file, &(double){fmax(fmin(wave, 1), -1)}, 1);
    }
    sf_close(file);
}

TEST(music_is_metered_and_measured_against_the_timeline) {
    static const struct {
        double seconds, level, gap;
        const char *found;
    } songs[] = {
        {4, 0.2, 9, "|"},
        {7, 0.98, 9, "| loudness:song.wav loudness:song.wav music-end:song.wav"},
        {1.5, 1.1, 9, "clipping:song.wav | loudness:song.wav loudness:song.wav music-end:song.wav"},
        {4, 0.02, 1, "| loudness:song.wav silence:song.wav"},
    };
    write_show(t, "music = song.wav\na 4", DRIFT);
    for (int i = 0; i < COUNT_OF(songs); i++) {
        write_song(songs[i].seconds, songs[i].level, songs[i].gap);
        const cJSON *report = CHECKED(t, "show", SMALL, "--to", "0.1");
        check_findings(t, report, songs[i].found);
        // A sine on both sides is as many LUFS as its peak is dBFS, less 0.7 at this pitch.
        if (i == 0) CHECK_NEAR(number_in(report, "loudness_lufs"), 20 * log10(0.2) - 0.7, 0.1);
    }
}

static void write_tracks(test *t, const char *name) {
    test_write("show/sync/a.rocket",
               arena_format(&t->memory,
                            "<tracks><track name=\"%s\"><key row=\"0\" value=\"1\" "
                            "interpolation=\"0\"/></track></tracks>",
                            name));
}

TEST(what_is_unused_or_too_long_is_advice_and_a_strangers_names_stay_text) {
    write_show(t, "a 470", DRIFT " * texture(iChannel0, uv).rgb");
    column_write(t, "show/scenes/a.iChannel0.png", (uint32_t[]){0xffffff}, 1);
    test_write("show/README", "");
    write_tracks(t, "a:act");
    check_findings(t, CHECKED(t, "show", SMALL, "--to", "0.1"), "|");

    write_show(t, "a 481", DRIFT " * texture(iChannel0, uv).rgb");
    write_tracks(t, "a:%s&#x9b;&#10;");
    test_write("show/\033[2J\xff%n.frag", "");
    check_findings(t, CHECKED(t, "show", SMALL, "--to", "0.1"),
                   "| unused-track:a.rocket unused-file:\\x1b[2J\\xff%n.frag length:demo.timeline");
    const process *text = ORRERY(t, "check", "show", SMALL, "--to", "0.1", "--longest", "600");
    CHECK_CONTAINS(text->out, "show/sync/a.rocket: advice (unused-track): the track "
                              "\"a:%s\\xc2\\x9b\\x0a\" has keys");
    CHECK(!strpbrk(text->out, "\033\x9b") && !strpbrk(text->err, "\033\x9b"), "%s", text->err);
    CHECK(!strstr(text->out, "(length)"), "%s", text->out);
}

// Compiling a row and drawing it six times takes far more than the millisecond that is spare.
TEST(the_first_rows_loading_counts_in_the_running_time) {
    write_show(t, "a 2", DRIFT);
    check_findings(t, CHECKED(t, "show", SMALL, "--to", "0.1", "--longest", "2.001"),
                   "| length:demo.timeline");
}

TEST(a_slow_row_is_named_and_a_quick_one_is_not) {
    test_write("show/demo.timeline", "a 0.04\na 0.04 steps=4000\n");
    test_write(
        "show/scenes/a.frag",
        "uniform int steps = 0; // [0, 4000]\n" MAIN_IMAGE
        "{ for (int i = 0; i < steps; i++) p = sin(p.yx + p); o = vec4(0.01 * p, 0.5, 1.0); }");
    const process *ended = COMMAND(t, "LIBGL_ALWAYS_SOFTWARE=1", "LP_NUM_THREADS=1", ORRERY_PROGRAM,
                                   "check", "show", "--json", SMALL, "--to", "0.04");
    const cJSON *slowest = nth(report_of(t, ended), "advice", 0);
    CHECK(strcmp(text_in(slowest, "kind"), "slow") == 0 && number_in(slowest, "line") == 2, "%s",
          ended->out);
}

TEST(a_single_shader_is_checked_for_half_a_minute) {
    test_write("live.frag", "#version 410 core\nuniform float fGlobalTime;\n"
                            "uniform sampler1D texFFT;\nout vec4 color;\n"
                            "void main() { color = vec4(0.6 + 0.3 * sin(fGlobalTime + "
                            "bitCount(int(gl_FragCoord.x) / 99))); }\n");
    const cJSON *report = CHECKED(t, "live.frag", "--size", "16x9");
    check_findings(t, report, "| web:live.frag:5");
    CHECK_NEAR(number_in(report, "to"), 30, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(shaders_are_held_to_the_specifications_at_the_authors_own_lines),
        RUN(a_shader_that_no_driver_takes_is_still_a_report),
        RUN(a_scene_that_remembers_is_caught_and_a_simulation_is_not),
        RUN(nan_and_infinity_are_found_with_their_pixel_even_in_an_import),
        RUN(five_hertz_fails_whole_on_a_tenth_swapping_sides_and_in_red_as_does_thirty),
        RUN(flashes_that_are_out_of_step_are_a_fault_on_over_a_quarter_of_a_field),
        RUN(flashes_are_counted_across_the_loop),
        RUN(two_hertz_film_grain_and_fine_moving_detail_pass),
        RUN(one_scene_is_swept_large_enough_to_show_flashes_that_small_frames_hide),
        RUN(long_black_and_frozen_stretches_are_advice_and_short_ones_are_not),
        RUN(music_is_metered_and_measured_against_the_timeline),
        RUN(what_is_unused_or_too_long_is_advice_and_a_strangers_names_stay_text),
        RUN(the_first_rows_loading_counts_in_the_running_time),
        RUN(a_slow_row_is_named_and_a_quick_one_is_not),
        RUN(a_single_shader_is_checked_for_half_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

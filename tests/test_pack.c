// orrery pack, on small productions. slow_pack.c has the bundled ones, and Windows.
#include "load/file.h"
#include "support/imports.h"
#include "support/release.h"
#include <signal.h>
#include <string.h>

#define GREY "vec3 scene(vec2 pixel) { return vec3(0.2); }\n"

static void check_same_picture(test *t, const release *r, const char *instant) {
    int steps = release_picture_difference(t, r, instant).most;
    CHECK(steps <= 1, "at %s it is %d steps from the tool's", instant, steps);
}

static void check_party_manners(test *t, release *r) {
    desktop *d = r->desk;
    process *playing =
        START(t, d->display, "ALSA_CONFIG_PATH=/dev/null", r->file); // No sound device.
    picture shown = {0};
    for (int attempts = 0; shown.width != DESKTOP_WIDTH || shown.height != DESKTOP_HEIGHT;
         desktop_retry(&attempts, "a full screen", "none")) {
        CHECK(!process_has_ended(t, playing), "it ended: %s", playing->err);
        const process *active = COMMAND(t, d->display, "xdotool", "getactivewindow");
        d->window = arena_string(&t->memory, active->out, strcspn(active->out, "\n"));
        if (active->status == 0) shown = desktop_grab(t, d);
    }
    desktop_press(t, d, "Escape");
    CHECK(process_wait(t, playing)->status == 0, "%s", playing->err);

    playing = START(t, d->display, "ALSA_CONFIG_PATH=/dev/null", r->file, "--size", "64x36",
                    "--window", "--time", "63.5b");
    CHECK(process_wait(t, playing)->status == 0, "it should end by itself: %s", playing->err);

    playing = process_wait(t, RELEASE_START(t, r, "--size", "large"));
    CHECK(playing->status == 1 && strstr(playing->err, "--size WxH"), "%s", playing->err);
}

TEST(the_template_packs_into_32k_and_looks_and_sounds_as_in_the_tool) {
    desktop d = desktop_open(t);
    ORRERY(t, "new", "fresh");
    release r = release_pack(t, &d, "fresh", "linux");
    file_bytes file;
    CHECK_OK(t, file_read(&t->memory, r.file, 32768, &file, &t->err));
    const char *lines[] = {"scene aurora", "scenes/planets.frag", "music", "engine: core",
                           arena_format(&t->memory, " %zu\n", file.size)};
    for (int i = 0; i < COUNT_OF(lines); i++) CHECK_CONTAINS(r.breakdown, lines[i]);

    check_same_picture(t, &r, "0:04.5");    // Text, over a scene that listens.
    check_same_picture(t, &r, "finale+1b"); // A wipe between two cameras.
    CHECK_NEAR(release_sound_error(t, &r, 10), 0, 0);
    check_party_manners(t, &r);
}

TEST(imports_images_tracks_and_a_recording_pack_and_give_the_same_bytes_twice) {
    desktop d = desktop_open(t);
    CHECK(ORRERY(t, "render", "outrun", "-o", "song.wav", "--from", "20", "--to", "22")->status ==
              0,
          "no song");
    column_write(t, "flag.png", (const uint32_t[]){0xFF0000, 0x00FF80}, 2);
    test_write("scenes/grey.frag", "uniform float level = 0.0; // [0, 1] Grey\n"
                                   "vec3 scene(vec2 pixel) { return vec3(level); }\n");
    test_write("sync/a.rocket",
               "<sync><tracks><track name=\"grey:level\"><key row=\"0\" value=\"0.1\" "
               "interpolation=\"1\"/>"
               "<key row=\"32\" value=\"3\" interpolation=\"0\"/></track></tracks></sync>");
    TOY_WRITE(t, "scenes/toy.json", DIALECT_SITE,
              {"buffer",
               MAIN_IMAGE "{ o = texelFetch(iChannel0, ivec2(p), 0) + 0.01; }",
               "A",
               {{"buffer", .what = "A"}}},
              {"image",
               MAIN_IMAGE
               "{ o = texelFetch(iChannel0, ivec2(p), 0) * texture(iChannel1, p / 99.0); }",
               NULL,
               {{"buffer", .what = "A"}, {"texture", .what = "flag.png"}}});
    test_write("demo.timeline", "music = song.wav\n"
                                "grey 4 post.ghosts=1\n"
                                "+ image 4 file=flag.png\n"
                                "toy 4 crossfade 2\n");
    release r = release_pack(t, &d, ".", "linux");
    check_same_picture(t, &r, "0.25");
    check_same_picture(t, &r, "toy+0.7");
    CHECK_NEAR(release_sound_error(t, &r, 1.9), 0, 0.01); // Vorbis, within 20 dB.

    ORRERY(t, "pack", ".", "-o", "again");
    CHECK(COMMAND(t, "cmp", r.file, "again")->status == 0, "the second file differs");
}

static size_t size_of(test *t, const char *path) {
    file_bytes file;
    CHECK_OK(t, file_read(&t->memory, path, MEBIBYTE, &file, &t->err));
    return file.size;
}

static void generate(test *t, const char *source, const char *quality, const char *path) {
    const process *run = COMMAND(t, "ffmpeg", "-f", "lavfi", "-i", source, "-q", quality, path);
    CHECK(run->status == 0, "%s", run->err);
}

TEST(photographs_and_an_ogg_travel_as_they_are) {
    enum { ENGINE_AND_DECODERS = 48000 };
    desktop d = desktop_open(t);
    generate(t, "mandelbrot=s=480x360,trim=end_frame=1", "9", "photo.jpg");
    generate(t, "testsrc=s=800x600,trim=end_frame=1", "9", "card.png");
    generate(t, "aevalsrc=sin(900*t*t)/3|sin(5000*t)/4:s=44100:d=3", "2", "song.ogg");
    test_write("scenes/grey.frag", GREY);
    TOY_WRITE(t, "scenes/toy.json", DIALECT_SITE,
              {"image",
               MAIN_IMAGE "{ o = texture(iChannel0, p / 99.0); }",
               NULL,
               {{"texture", .what = "card.png"}}});
    test_write("demo.timeline", "music = song.ogg\ngrey 4\n+ image 4 file=photo.jpg\ntoy 4\n");
    release r = release_pack(t, &d, ".", "linux");
    size_t given = size_of(t, "photo.jpg") + size_of(t, "card.png") + size_of(t, "song.ogg");
    CHECK(size_of(t, r.file) < given + ENGINE_AND_DECODERS, "%s", r.breakdown);
    check_same_picture(t, &r, "1");
    check_same_picture(t, &r, "toy+1");
    CHECK_NEAR(release_sound_error(t, &r, 2.5), 0, 1e-6); // Only the resamplers differ: 60 dB.
}

TEST(escape_ends_it_while_it_loads) {
    desktop d = desktop_open(t);
    test_write(
        "scenes/stuck/stuck.c",
        "#include <orrery/scene.h>\n"
        "static void bake(void *state, const scene_frame *f) { for (volatile int on = 1; on;); }\n"
        "static void draw(const void *state, const scene_frame *f) {}\n"
        "const scene_desc scene_stuck = {\"stuck\", 1, .bake = bake, .draw = draw};\n");
    test_write("demo.timeline", "stuck 4\n");
    release r = release_pack(t, &d, ".", "linux");
    process *loading = RELEASE_START(t, &r, "--window");
    for (int attempts = 0; COMMAND(t, d.display, "xdotool", "getactivewindow")->status != 0;)
        desktop_retry(&attempts, "the window", "none");
    desktop_press(t, &d, "Escape");
    CHECK(process_wait(t, loading)->status == 0, "%s", loading->err);
}

TEST(an_interruption_leaves_nothing_behind) {
    test_write("grey.frag", GREY);
    COMMAND(t, "mkdir", "temporary");
    const char *variable = arena_format(&t->memory, "TMPDIR=%s/temporary", t->folder);
    process *packing = START(t, variable, ORRERY_PROGRAM, "pack", "grey.frag", "-o", "demo");
    for (int attempts = 0; !*COMMAND(t, "find", "temporary", "-name", "0.o")->out;)
        desktop_retry(&attempts, "an object file", "none");
    kill(packing->id, SIGTERM);
    CHECK(process_wait(t, packing)->status != 0 && !file_exists("demo"), "it went on");
    const char *left = COMMAND(t, "ls", "-A", "temporary")->out;
    CHECK(!*left, "it left %s", left);
}

TEST(a_failure_says_why_and_leaves_the_earlier_file_alone) {
    test_write("grey.frag", GREY);
    test_write("broken.frag", "\nvec3 scene(vec2 pixel) { return gray; }\n");
    test_write("demo", "earlier");
    const struct {
        const process *run;
        int status;
        const char *words;
    } failures[] = {
        {ORRERY(t, "pack", "grey.frag", "-o", "demo", "--limit", "4096"), 1, "over --limit"},
        {ORRERY(t, "pack", "broken.frag", "-o", "demo"), 1, "broken.frag:2:"},
        {COMMAND(t, "PATH=/nowhere", ORRERY_PROGRAM, "pack", "grey.frag", "-o", "demo", "--target",
                 "windows"),
         1, "install gcc-mingw-w64-x86-64-win32"},
        {ORRERY(t, "pack", "grey.frag", "-o", "demo", "--target", "amiga"), 2,
         "linux, windows or web"},
        {ORRERY(t, "pack", "grey.frag"), 2, "-o"},
    };
    for (int i = 0; i < COUNT_OF(failures); i++) {
        CHECK_CONTAINS(failures[i].run->err, failures[i].words);
        CHECK_NEAR(failures[i].run->status, failures[i].status, 0);
    }
    CHECK(strcmp(test_read(t, "demo"), "earlier") == 0, "it was replaced");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_template_packs_into_32k_and_looks_and_sounds_as_in_the_tool),
        RUN(imports_images_tracks_and_a_recording_pack_and_give_the_same_bytes_twice),
        RUN(photographs_and_an_ogg_travel_as_they_are),
        RUN(escape_ends_it_while_it_loads),
        RUN(an_interruption_leaves_nothing_behind),
        RUN(a_failure_says_why_and_leaves_the_earlier_file_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

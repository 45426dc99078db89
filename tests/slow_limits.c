// Both sides of each limit in docs/limits.md, by `orrery list` under a cap on memory and time.
#include "load/file.h"
#include "load/folders.h"
#include "support/process.h"
#include "support/repeat.h"
#include "tool/editor/rocket.h"
#include <arpa/inet.h>
#include <sndfile.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SCENE "vec3 scene(vec2 pixel) { return vec3(0); }\n"
#define MAIN_IMAGE "void mainImage(out vec4 o, vec2 p) {}\n"
#define TIMELINE "demo.timeline"
#define SHADER "scenes/a.frag"
#define SCORE "song.score"
#define ROCKET "sync/a.rocket"
#define PATTERN "instrument i\npattern p beats=256\n"

// Processor seconds, and bytes. The sanitizers reserve more addresses than any cap allows.
#define TIME_CAP "--cpu=30"
#ifdef __SANITIZE_ADDRESS__
#define MEMORY_CAP "--as=unlimited"
#else
#define MEMORY_CAP "--as=2500000000"
#endif

static const process *list(test *t) {
    return COMMAND(t, "prlimit", TIME_CAP, MEMORY_CAP, ORRERY_PROGRAM, "list", ".");
}

static void check_accepted(test *t, const char *limit) {
    const process *run = list(t);
    CHECK(run->status == 0, "within %s, it ends with %d: %s", limit, run->status, run->err);
}

static void check_refused(test *t, const char *limit) {
    const process *run = list(t);
    CHECK(run->status == 1, "past %s, it ends with %d", limit, run->status);
    CHECK_CONTAINS(run->err, arena_format(&t->memory, "limit of %s", limit));
}

static void write_plain_show(void) {
    test_write(TIMELINE, "music = " SCORE "\na 1000\n");
    test_write(SCORE, "pattern p\norder p\n");
    test_write(SHADER, SCENE);
    remove(ROCKET), remove("camera.keys");
}

typedef struct {
    const char *limit; // As the error names it.
    const char *file;
    repetition text;
    int most;
    int slack; // If Orrery's own lines count too: how far under `most` is sure to pass.
} boundary;

static void check_boundaries(test *t, const boundary *all, int count) {
    for (const boundary *b = all; b < all + count; b++) {
        write_plain_show();
        test_write(b->file, repeat_text(&t->memory, b->text, b->most - b->slack));
        check_accepted(t, b->limit);
        test_write(b->file, repeat_text(&t->memory, b->text, b->most + 1));
        check_refused(t, b->limit);
    }
}

static void write_numbered(test *t, const char *path, const char *text, int count) {
    for (int i = 0; i < count; i++)
        test_write(with_number(&t->memory, path, i), with_number(&t->memory, text, i));
}

static void write_padded(test *t, const char *path, const char *head, off_t size) {
    test_write(path, head);
    CHECK(truncate(path, size) == 0, "cannot lengthen %s in %s", path, t->folder);
}

TEST(a_timeline_has_limits) {
    write_numbered(t, "scenes/s@.frag", SCENE, 1001);
    test_write("scenes/wide.frag",
               repeat_text(&t->memory, (repetition){SCENE, "uniform int p@ = 0;\n", ""}, 256));
    static const boundary all[] = {
        {"4 MiB", TIMELINE, {"a 4 #", "x", ""}, 4 * MEBIBYTE - 5, 0},
        {"10000 rows", TIMELINE, {"", "a 1 label=row@\n", ""}, 10000, 0},
        {"6 hours", TIMELINE, {"", "a 120\n", ""}, 360, 0},
        {"1000 scenes", TIMELINE, {"", "s@ 1\n", ""}, 1000, 0},
        {"256 keys", TIMELINE, {"wide 1", " p@=1", ""}, 256, 0},
        {"255 bytes", TIMELINE, {"a 1 label=", "x", ""}, 255, 0},
        {"8192 bytes", TIMELINE, {"text 1 words=", "x", ""}, 8192, 0},
    };
    check_boundaries(t, all, COUNT_OF(all));
}

TEST(a_shader_has_limits) {
    write_numbered(t, "scenes/@.glsl", "#include \"^.glsl\"\n", 40);
    test_write("scenes/40.glsl", "#pragma once\n");
    test_write("scenes/big.glsl", repeat_text(&t->memory, (repetition){"//", "x", ""}, 1000000));
    static const boundary all[] = {
        {"4 MiB", SHADER, {SCENE, "#include \"big.glsl\"\n", ""}, 4, 0},
        {"200000 lines", SHADER, {"", "\n", SCENE}, 200000, 1000},
        {"10000 includes", SHADER, {SCENE, "#include \"40.glsl\"\n", ""}, 10000, 20},
        {"256 parameters", SHADER, {SCENE, "uniform int p@ = 0;\n", ""}, 256, 0},
        {"500,000 tokens", SHADER, {SCENE "#define TEN ;;;;;;;;;;\n", "TEN ", ""}, 50000, 1000},
        {"50 million", SHADER, {SCENE "void f0() {}\n", "void f^() { f@(); f@(); }\n", ""}, 21, 0},
        {"200 deep", SHADER, {SCENE, "(", "x"}, 200, 10},
        {"8,000 operators", SHADER, {SCENE, "1 + ", "1;"}, 8000, 0},
        {"16,384 elements", SHADER, {SCENE "float x[1", "", " * @];"}, 16384, 0},
        {"1,024 characters", SHADER, {SCENE "float ", "x", ";"}, 1024, 0},
        {"1 MiB", SHADER, {MAIN_IMAGE "//", "x", ""}, MEBIBYTE, 50},
        {"64",
         SHADER,
         {"#version 410\nvoid main() {}\n", "uniform sampler2D t@; t@;\n", ""},
         64,
         0},
    };
    check_boundaries(t, all, COUNT_OF(all));
    test_write(SHADER, SCENE "#include \"10.glsl\"\n");
    check_accepted(t, "32");
    test_write(SHADER, SCENE "#include \"9.glsl\"\n");
    check_refused(t, "32");
}

TEST(a_score_has_limits) {
    static const boundary all[] = {
        {"1 MiB", SCORE, {"pattern p\norder p #", "x", ""}, MEBIBYTE - 19, 0},
        {"100000 words", SCORE, {PATTERN "1 i", " roll=0", " x\norder p"}, 100000 - 3, 0},
        {"1024 instruments", SCORE, {"", "instrument i@\n", "pattern p\norder p"}, 1024, 0},
        {"1024 phrases", SCORE, {"", "phrase p@ x\n", "pattern p\norder p"}, 1024, 0},
        {"1024 patterns", SCORE, {"", "pattern p@\n", "order p0"}, 1024, 0},
        {"1024 rows", SCORE, {"phrase p ", "x", "\npattern p\norder p"}, 1024, 0},
        {"6 notes", SCORE, {"phrase p C4", "+C4", "\npattern p\norder p"}, 5, 0},
        {"524288 steps", SCORE, {"", "phrase p@ x*1024\n", "pattern p\norder p"}, 512, 0},
        {"120", SCORE, {"pattern p beats=125\norder", " p", ""}, 120, 0},
        {"250000 rows",
         SCORE,
         {"tempo=400\nrows_per_beat=8\npattern p beats=125\norder", " p", ""},
         250,
         0},
        {"1000000 notes",
         SCORE,
         {"tempo=400\ninstrument i\npattern p beats=250\n1 i roll=2 C4+D4+E4+F4+G4\norder", " p",
          ""},
         100,
         0},
    };
    check_boundaries(t, all, COUNT_OF(all));
}

static void write_track(test *t, const char *path, uint32_t keys) {
    enum { KEY_BYTES = 9 };
    uint8_t *bytes = arena_alloc(&t->memory, 4 + KEY_BYTES * keys);
    memcpy(bytes, &keys, 4);
    for (uint32_t row = 0; row < keys; row++) memcpy(bytes + 4 + KEY_BYTES * row, &row, 4);
    test_write_bytes(path, bytes, 4 + KEY_BYTES * keys);
}

TEST(keys_have_limits) {
    static const boundary all[] = {
        {"1000000 keys", ROCKET, {"<track>", "<key row='@' value='1'/>", "</track>"}, 1000000, 0},
        {"100000 tracks",
         ROCKET,
         {"<a>", "<track name='@'><key row='0' value='0'/></track>", "</a>"},
         100000,
         0},
        {"64 MiB", ROCKET, {"<a/>", "                ", ""}, 4 * MEBIBYTE - 1, 0},
        {"10000 keys", "camera.keys", {"", "a+@e-2b eye=0,0,1 target=0,0,0\n", ""}, 10000, 0},
        {"16 MiB", "camera.keys", {"", "# Sixteen bytes\n", ""}, MEBIBYTE, 0},
    };
    check_boundaries(t, all, COUNT_OF(all));
    write_plain_show();
    for (int depth = 32; depth <= 33; depth++) {
        const char *ends = repeat_text(&t->memory, (repetition){"", "</a>", ""}, depth);
        test_write(ROCKET, repeat_text(&t->memory, (repetition){"", "<a>", ends}, depth));
        (depth == 32 ? check_accepted : check_refused)(t, "32 deep");
    }
    write_plain_show();
    write_track(t, "sync/sync_post-3Abloom.track", 1000000);
    check_accepted(t, "1000000 keys");
    write_track(t, "sync/sync_post-3Ahalo.track", 1);
    check_refused(t, "1000000 keys");
}

// The editor is the other end of a socket pair.
TEST(an_editors_keys_have_the_same_limit_and_none_is_exported_past_it) {
    enum { MOST = 1000000, AT_ONCE = 1000, COMMAND_BYTES = 14 };
    write_plain_show();
    project *p = project_open(".", NULL, &t->err);
    int ends[2];
    CHECK_OK(t, p && socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    rocket *link = rocket_over(stream_over(ends[0]), false);
    rocket_attach(link, &p->show);
    send(ends[1], "hello, demo!", strlen("hello, demo!"), 0);
    rocket_poll(link);
    for (uint32_t first = 0; first <= MOST; first += AT_ONCE) {
        uint8_t commands[AT_ONCE][COMMAND_BYTES] = {0}; // Each sets a key of track 0.
        for (uint32_t i = 0; i < AT_ONCE; i++)
            memcpy(commands[i] + 5, &(uint32_t){htonl(first + i)}, 4);
        if (first == MOST) CHECK_OK(t, rocket_export(link, ".", &t->err));
        send(ends[1], commands, sizeof commands, 0);
        rocket_poll(link);
    }
    assert_int_equal(p->show.tracks.items[0].keys.count, MOST);
    assert_false(rocket_export(link, ".", &t->err));
    CHECK_CONTAINS(t->err.text, "limit of 1000000 keys");
    rocket_close(link), project_close(p), close(ends[1]);
    check_accepted(t, "1000000 keys");
}

static void write_recording(test *t, int extra_frames) {
    enum { RATE = 1000, FRAMES = 120 * 60 * RATE };
    SF_INFO format = {
        .samplerate = RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_U8};
    SNDFILE *file = sf_open("song.wav", SFM_WRITE, &format);
    CHECK(file, "cannot write song.wav");
    sf_writef_short(file, ARENA_NEW(&t->memory, short, FRAMES + extra_frames),
                    FRAMES + extra_frames);
    sf_close(file);
}

// A module of 32 channels and one pattern, whose 64 rows have 31 ticks each. At a tempo of 32 that
// lasts 155 s. If it is busy, nearly every cell strikes on every tick: 63,428 notes.
static void write_module(int orders, uint8_t tempo, bool is_busy) {
    enum { SAMPLE_AT = 42, ORDERS_AT = 950, TAG_AT = 1080, CELLS = 64 * 32, SAMPLE_BYTES = 64 };
    static const uint8_t retriggered[] = {0x01, 0xAC, 0x1E, 0x91};
    const uint8_t start[] = {'3', '2', 'C', 'H', 0x01, 0xAC, 0x1F, 31, 0x01, 0xAC, 0x1F, tempo};
    uint8_t bytes[TAG_AT + 4 + 4 * CELLS + SAMPLE_BYTES] = {
        [SAMPLE_AT + 1] = SAMPLE_BYTES / 2, [SAMPLE_AT + 3] = 64, [ORDERS_AT] = (uint8_t)orders};
    for (int i = 0; is_busy && i < CELLS; i++) memcpy(bytes + TAG_AT + 4 + 4 * i, retriggered, 4);
    memcpy(bytes + TAG_AT, start, sizeof start);
    memset(bytes + sizeof bytes - SAMPLE_BYTES / 2, 100, SAMPLE_BYTES / 2);
    test_write_bytes("song.mod", bytes, sizeof bytes);
}

TEST(other_music_has_limits) {
    write_plain_show();
    test_write(TIMELINE, "music = song.wav\na 4\n");
    write_recording(t, 0);
    check_accepted(t, "120 minutes");
    write_recording(t, 1);
    check_refused(t, "120 minutes");

    test_write(TIMELINE, "music = song.mod\na 4\n");
    write_module(46, 32, false);
    check_accepted(t, "120 minutes");
    write_module(47, 32, false);
    check_refused(t, "120 minutes");
    write_module(31, 255, true);
    check_accepted(t, "2000000 notes");
    write_module(32, 255, true);
    check_refused(t, "120 minutes or 2000000 notes");
    write_module(1, 255, false);
    CHECK(truncate("song.mod", 256 * MEBIBYTE) == 0, "cannot lengthen the module");
    check_accepted(t, "256 MiB");
    write_padded(t, "song.mod", "", 256 * MEBIBYTE + 1);
    check_refused(t, "256 MiB");

    test_write(TIMELINE, "music = " SCORE "\nstretch = 100\na 200\n");
    test_write(SCORE, "pattern p\norder p*10\n");
    CHECK_CONTAINS(list(t)->err, "the music stops at the limit of 120 minutes");
}

// Pictures are known by their contents, and a grey PNM is the simplest to write.
TEST(pictures_and_exports_have_limits) {
    for (int i = 0; i < 5; i++)
        write_padded(t, with_number(&t->memory, "t@.png", i),
                     i < 4 ? "P5 8192 8192 255 " : "P5 1 1 255 ", 65 * MEBIBYTE);
    static const boundary all[] = {
        {"1024 MiB", TIMELINE, {"", "image 1 file=t@.png\n", ""}, 4, 0},
        {"64, or of 512 MiB",
         SHADER,
         {"#version 410\nvoid main() {}\n", "uniform sampler2D t@; t@;\n", ""},
         2,
         0},
    };
    check_boundaries(t, all, COUNT_OF(all));

    write_plain_show();
    test_write(TIMELINE, "image 1 file=t0.png\n");
    write_padded(t, "t0.png", "P5 1 8192 255 ", 128 * MEBIBYTE);
    check_accepted(t, "128 MiB");
    write_padded(t, "t0.png", "P5 1 8192 255 ", 128 * MEBIBYTE + 1);
    check_refused(t, "128 MiB");
    write_padded(t, "t0.png", "P5 1 8193 255 ", MEBIBYTE);
    check_refused(t, "8192 a side");

    test_write(TIMELINE, "b 1\n");
    repetition export = {"{\"renderpass\": [{\"code\": \"void mainImage() {}\"}]}",
                         "                ", ""};
    test_write("scenes/b.json", repeat_text(&t->memory, export, MEBIBYTE - 4));
    check_accepted(t, "16 MiB");
    test_write("scenes/b.json", repeat_text(&t->memory, export, MEBIBYTE));
    check_refused(t, "16 MiB");
}

// Each of these is small, and would take minutes or gigabytes if any step were quadratic.
TEST(what_is_within_the_limits_but_contrived_ends_under_the_caps) {
    const char *name = repeat_text(&t->memory, (repetition){"", "T", ""}, 200000);
    const char *closed =
        repeat_text(&t->memory, (repetition){"float max(float a) {}", ")", ""}, 150000);
    const struct {
        const char *file;
        repetition text;
        int count;
    } all[] = {
        {SHADER, {SCENE "uniform Text t = ", "\"abcdefghijklmnopqrstuvwxyz\" ", ";"}, 90000},
        {SHADER, {SCENE, "#include \"line.glsl\"\n", ""}, 9000},
        {SHADER, {closed, "max(", MAIN_IMAGE}, 150000},
        {SHADER, {arena_format(&t->memory, "float[%s] ", name), "a,", "a;" MAIN_IMAGE}, 200000},
        {SHADER,
         {arena_format(&t->memory, "#define %s float\n%s ", name, name), "a,", "a;" MAIN_IMAGE},
         200000},
        {SCORE, {"tempo=400\n" PATTERN "1 i", " tempo=400", " x\norder p*100"}, 90000},
        {ROCKET, {"", "<a>", ""}, 20000000},
    };
    test_write("scenes/line.glsl", repeat_text(&t->memory, (repetition){"", "x ", ""}, 1000000));
    for (int i = 0; i < COUNT_OF(all); i++) {
        write_plain_show();
        test_write(all[i].file, repeat_text(&t->memory, all[i].text, all[i].count));
        int status = list(t)->status;
        CHECK(status <= 1, "case %d ends with %d", i, status);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_timeline_has_limits),
        RUN(a_shader_has_limits),
        RUN(a_score_has_limits),
        RUN(keys_have_limits),
        RUN(an_editors_keys_have_the_same_limit_and_none_is_exported_past_it),
        RUN(other_music_has_limits),
        RUN(pictures_and_exports_have_limits),
        RUN(what_is_within_the_limits_but_contrived_ends_under_the_caps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

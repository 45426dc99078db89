// Films, read back with ffprobe and ffmpeg.
#include "load/file.h"
#include "load/folders.h"
#include "platform/platform.h"
#include "support/process.h"
#include "tool/film/yuv.h"
#include <orrery/song.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 64, HEIGHT = 36, PIXELS = WIDTH * HEIGHT };

#define SMALL "--size", "64x36"
#define RENDER(t, ...) succeeded(ORRERY(t, "render", "show", SMALL, __VA_ARGS__))

// Four seconds. The top half is orange, and flashes white with a click at 2.5 s. In the bottom half
// a bar grows by a pixel every 1/15 s.
static void write_show(void) {
    test_write("show/demo.timeline", "title = -i \"$(x)\" '\nmusic = song.score\ncard 8\n");
    test_write("show/song.score",
               "tempo = 120\ninstrument click wave=noise attack=0.001 decay=0.1 volume=0.6\n"
               "pattern only beats=8\n 1 click .:20 x .:11\norder only\n");
    test_write("show/scenes/card.frag",
               "uniform float red = 0.8;\n"
               "void mainImage(out vec4 color, vec2 at) {\n"
               "    vec3 top = iTime > 2.499 && iTime < 2.6 ? vec3(1.0) : vec3(red, 0.4, 0.1);\n"
               "    color = vec4(at.y > 18.0 ? top : vec3(float(at.x < 15.0 * iTime)), 1.0);\n"
               "}\n");
}

static process *succeeded(process *ended) {
    CHECK(ended->status == 0, "status %d: %s", ended->status, ended->err);
    return ended;
}

static void check_failed(const process *ended, const char *cause) {
    CHECK(ended->status == 1, "status %d: %s", ended->status, ended->err);
    CHECK_CONTAINS(ended->err, cause);
}

static const char *as_url(test *t, const char *path) {
    return arena_format(&t->memory, "file:%s", path);
}

static const char *probe(test *t, const char *path, const char *stream, const char *entries) {
    return succeeded(COMMAND(t, "ffprobe", "-v", "error", "-select_streams", stream,
                             "-count_frames", "-show_entries", entries, "-of", "default=nw=1",
                             as_url(t, path)))
        ->out;
}

// `raw` is "rawvideo" or "s16le".
static file_bytes decode(test *t, const char *path, const char *raw) {
    succeeded(COMMAND(t, "ffmpeg", "-v", "error", "-y", "-i", as_url(t, path), "-fps_mode",
                      "passthrough", "-pix_fmt", "rgb24", "-f", raw, "decoded"));
    file_bytes file;
    CHECK_OK(t, file_read(&t->memory, "decoded", 64 * MEBIBYTE, &file, &t->err));
    return file;
}

static const uint8_t *pixel_of(file_bytes film, int frame, int x, int y) {
    return film.bytes + 3 * (frame * PIXELS + y * WIDTH + x);
}

// That every frame is there, in order, in its colours and evenly spaced.
static void check_frames(test *t, const char *path, double from, double rate, int count) {
    file_bytes film = decode(t, path, "rawvideo");
    assert_int_equal(film.size, 3 * PIXELS * count);
    const char *times = probe(t, path, "v", "frame=pts_time");
    for (int frame = 0; frame < count; frame++) {
        times = strchr(times, '=') + 1;
        CHECK_NEAR(strtod(times, NULL), frame / rate,
                   0.0011); // Matroska counts milliseconds.
        double seconds = from + frame / rate;
        int bar = 0;
        for (int x = 0; x < WIDTH; x++) bar += pixel_of(film, frame, x, HEIGHT - 4)[1] > 128;
        CHECK_NEAR(bar, 15 * seconds, 0.501);
        static const int orange[] = {204, 102, 26};
        for (int i = 0; i < 3; i++)
            CHECK_NEAR(pixel_of(film, frame, 30, 4)[i],
                       seconds > 2.499 && seconds < 2.6 ? 255 : orange[i], 5);
    }
}

static void check_click(test *t, const char *path, double seconds, double length) {
    file_bytes sound = decode(t, path, "s16le");
    const int16_t *stereo = (const int16_t *)sound.bytes;
    size_t frames = sound.size / 4, onset = 0;
    while (onset < frames && abs(stereo[2 * onset]) < 3000) onset++;
    CHECK_NEAR(strtod(strchr(probe(t, path, "a", "frame=pts_time"), '=') + 1, NULL), 0, 0.0011);
    CHECK_NEAR((double)onset / MUSIC_RATE, seconds + 0.0005, 0.001);
    CHECK_NEAR((double)frames / MUSIC_RATE, length + 0.011, 0.0111); // AAC fills its last block.
}

TEST(each_kind_of_video_has_its_frames_its_colours_and_a_click_on_its_flash) {
    static const char *const names[] = {"a.mp4", "a.mov", "a.mkv", "a.webm"};
    write_show();
    for (int i = 0; i < COUNT_OF(names); i++) {
        RENDER(t, "-o", names[i], "--from", "0.5", "--to", "3.25");
        check_frames(t, names[i], 0.5, 60, 165);
        check_click(t, names[i], 2, 2.75);
        assert_string_equal(
            probe(t, names[i], "v",
                  "stream=pix_fmt,color_range,color_space,color_transfer,color_primaries"),
            "pix_fmt=yuv420p\ncolor_range=tv\ncolor_space=bt709\ncolor_transfer=bt709\ncolor_"
            "primaries=bt709\n");
        CHECK_CONTAINS(probe(t, names[i], "v", "stream=chroma_location"), "=left");
        CHECK(!folder_exists(arena_format(&t->memory, "%s.pieces", names[i])),
              "its pieces are left");
    }
    assert_string_equal(probe(t, "a.mp4", "v", "stream=start_time,duration"),
                        "start_time=0.000000\nduration=2.750000\n");
    assert_string_equal(probe(t, "a.mp4", "a", "stream=start_time,duration"),
                        "start_time=0.000000\nduration=2.750000\n");
    CHECK_CONTAINS(probe(t, "a.mp4", "v", "format_tags=title"), "-i \"$(x)\" '");
}

static uint8_t *as_yuv(test *t, const uint32_t *rgba, int width, int height) {
    uint8_t *planes = arena_alloc(&t->memory, yuv_size(width, height));
    yuv_from_gl(planes, rgba, width, height);
    return planes;
}

static double mean_of(const uint8_t *samples, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) sum += samples[i];
    return sum / count;
}

// The colour bars of SMPTE RP 219 are whole numbers. Dither has sixteen steps to a level.
TEST(colours_are_those_of_bt709_and_every_grey_keeps_a_mean_of_its_own) {
    static const int bars[][4] = {
        {0x0000ff, 63, 102, 240}, {0x00ff00, 173, 42, 26}, {0xff0000, 32, 240, 118}};
    uint32_t rgba[64];
    for (int bar = 0; bar < COUNT_OF(bars); bar++) {
        for (int i = 0; i < 64; i++) rgba[i] = (uint32_t)bars[bar][0];
        const uint8_t *planes = as_yuv(t, rgba, 8, 8);
        CHECK_NEAR(mean_of(planes, 64), bars[bar][1], 0.5);
        CHECK_NEAR(mean_of(planes + 64, 16), bars[bar][2], 0.5);
        CHECK_NEAR(mean_of(planes + 80, 16), bars[bar][3], 0.5);
    }
    for (uint32_t grey = 0; grey < 256; grey++) {
        for (int i = 0; i < 64; i++) rgba[i] = 0xff000000 + grey * 0x010101;
        const uint8_t *planes = as_yuv(t, rgba, 8, 8);
        CHECK_NEAR(mean_of(planes, 64), 16 + grey * 219.0 / 255, 1.0 / 32);
        CHECK_NEAR(mean_of(planes + 64, 32), 128, 0);
    }
}

// Blue's Cb is 112 above grey's. Any column may be the blue one, in a frame of several runs.
TEST(chroma_lies_on_the_even_columns) {
    enum { WIDE = 1030 };
    for (int column = 1; column < WIDE; column++) {
        uint32_t rgba[2 * WIDE] = {0};
        rgba[column] = rgba[WIDE + column] = 0xff0000;
        const uint8_t *cb = as_yuv(t, rgba, WIDE, 2) + 2 * WIDE;
        for (int x = 0; x < WIDE / 2; x++)
            assert_int_equal(cb[x], 128 + 28 * max_int(2 - abs(2 * x - column), 0));
    }
}

TEST(a_rate_may_be_a_fraction_and_a_gif_has_one_of_its_own) {
    write_show();
    RENDER(t, "-o", "a.mp4", "--fps", "30000/1001");
    check_frames(t, "a.mp4", 0, 30000.0 / 1001, 120);
    check_click(t, "a.mp4", 2.5, 4.004);
    CHECK_CONTAINS(probe(t, "a.mp4", "v", "stream=avg_frame_rate"), "=30000/1001");
    RENDER(t, "-o", "a.gif");
    check_frames(t, "a.gif", 0, 25, 100);
    check_failed(ORRERY(t, "render", "show", "-o", "a.gif", "--fps", "60"), "browsers slow down");
}

TEST(frame_n_is_the_capture_of_its_instant_and_the_sound_is_the_same_samples) {
    write_show();
    RENDER(t, "-o", "frames/100%-%03d.png", "--from", "1", "--to", "1.5", "--fps", "6", "--samples",
           "3");
    succeeded(ORRERY(t, "show", SMALL, "--capture", "one.png", "--time", "1.3333333", "--fps", "6",
                     "--samples", "3"));
    succeeded(COMMAND(t, "cmp", "one.png", "frames/100%-002.png"));
    assert_string_equal(COMMAND(t, "ls", "-A", "frames")->out,
                        "100%-000.png\n100%-001.png\n100%-002.png\n");

    RENDER(t, "-o", "a.mkv", "--from", "2.4", "--to", "3");
    succeeded(ORRERY(t, "render", "show", "-o", "a.flac", "--from", "2.4", "--to", "3"));
    file_bytes in_film = decode(t, "a.mkv", "s16le"), alone = decode(t, "a.flac", "s16le");
    assert_int_equal(in_film.size, 4 * 28800);
    assert_int_equal(alone.size, in_film.size);
    assert_memory_equal(in_film.bytes, alone.bytes, alone.size);
}

TEST(shares_in_any_order_join_with_no_seam) {
    write_show();
    RENDER(t, "-o", "a.mp4", "--part", "3/3");
    RENDER(t, "-o", "a.mp4", "--part", "1/3", "--fps", "120/2");
    RENDER(t, "-o", "a.mp4", "--part", "9/9"); // It has nothing to do.
    CHECK(!file_exists("a.mp4"), "a share made the film");
    CHECK_CONTAINS(RENDER(t, "-o", "a.mp4")->err, "3 of 4 pieces are made already");
    check_frames(t, "a.mp4", 0, 60, 240);
    check_click(t, "a.mp4", 2.5, 4);

    // One frame over a second, which must not become a piece of its own.
    RENDER(t, "-o", "b.mp4", "--to", "3.01", "--part", "3/3");
    RENDER(t, "-o", "b.mp4", "--to", "3.01", "--part", "4/4");
    RENDER(t, "-o", "b.mp4", "--to", "3.01");
    check_frames(t, "b.mp4", 0, 60, 181);
    CHECK_CONTAINS(probe(t, "b.mp4", "v", "stream=avg_frame_rate"), "=60/1");
}

static int pieces_of(test *t, const char *shelf) {
    name_list files = folder_tree(&t->memory, shelf);
    int count = 0;
    for (int i = 0; i < files.count; i++) count += !strstr(files.items[i], "unfinished");
    return count;
}

TEST(a_render_that_is_stopped_goes_on_from_its_pieces) {
    static const int signals[] = {SIGINT, SIGKILL};
    write_show();
    test_write("show/demo.timeline", "card 120\n");
    test_write("a.mp4", "the old film");
    for (int i = 0; i < COUNT_OF(signals); i++) {
        int before = pieces_of(t, "a.mp4.pieces");
        process *run = START(t, ORRERY_PROGRAM, "render", "show", SMALL, "-o", "a.mp4");
        while (pieces_of(t, "a.mp4.pieces") == before && !process_has_ended(t, run))
            platform_sleep(0.002);
        CHECK(run->id, "it ended first: %s", run->err);
        kill(run->id, signals[i]);
        assert_int_equal(process_wait(t, run)->status, 128 + signals[i]);
        assert_string_equal(test_read(t, "a.mp4"), "the old film");
    }
    CHECK_CONTAINS(RENDER(t, "-o", "a.mp4")->err, "of 60 pieces are made already");
    CHECK_CONTAINS(probe(t, "a.mp4", "v", "stream=nb_read_frames"), "=3600\n");
}

TEST(a_piece_made_from_other_files_or_options_is_never_used) {
    static const char *const edits[][2] = {{"show/scenes/card.frag", "s/0.4, 0.1/0.5, 0.1/"},
                                           {"show/scenes/card.frag", "s/= 0.8/= 0.7/"},
                                           {"show/song.score", "s/:20 x .:11/:21 x .:10/"},
                                           {"show/demo.timeline", "s/card 8/card 8 red=0.1/"}};
    static const char *const others[][2] = {
        {"--set", "card.red=0"}, {"--samples", "2"}, {"--quality", "low"}, {"--from", "0.1"}};
    write_show();
    RENDER(t, "-o", "a.mp4", "--fps", "4", "--part", "1/4");
    int made = 1;
    for (int i = 0; i < COUNT_OF(edits); i++) {
        succeeded(COMMAND(t, "sed", "-i", edits[i][1], edits[i][0]));
        RENDER(t, "-o", "a.mp4", "--fps", "4", "--part", "1/4");
        RENDER(t, "-o", "a.mp4", "--fps", "4", "--part", "1/4", others[i][0], others[i][1]);
        assert_int_equal(pieces_of(t, "a.mp4.pieces"), made += 2);
    }
    test_write("show/post/encode.frag", "vec3 scene(vec2 pixel) { return vec3(0.0); }\n");
    RENDER(t, "-o", "a.mp4", "--fps", "4", "--part", "1/4");
    assert_int_equal(pieces_of(t, "a.mp4.pieces"), ++made);
    // Another machine sees the folder by another name.
    succeeded(COMMAND(t, "cp", "-r", "show", "elsewhere"));
    CHECK_CONTAINS(
        succeeded(ORRERY(t, "render", "elsewhere", SMALL, "-o", "a.mp4", "--fps", "4"))->err,
        "1 of 4 pieces");
    assert_int_equal(pieces_of(t, "a.mp4.pieces"), made - 1);
}

TEST(a_name_is_only_a_name) {
    static const char *const names[] = {"-take $(1).mp4", "a:b.mp4", "it's 100%d é.MKV"};
    write_show();
    for (int i = 0; i < COUNT_OF(names); i++) {
        RENDER(t, "-o", names[i], "--to", "0.1");
        CHECK_CONTAINS(probe(t, names[i], "v", "stream=nb_read_frames"), "=6\n");
    }
}

// The PATH on which ffmpeg is this script.
static const char *with_ffmpeg(test *t, const char *script) {
    test_write("mock/ffmpeg", arena_format(&t->memory, "#!/bin/sh\n%s\n", script));
    succeeded(COMMAND(t, "chmod", "+x", "mock/ffmpeg"));
    return arena_format(&t->memory, "PATH=%s/mock", t->folder);
}

#define ENCODERS "case \"$*\" in *-encoders*) echo ' libx264  aac '; exit;; esac; "

TEST(every_failure_names_its_cause_and_leaves_the_old_film) {
    static const char *const faults[][2] = {
        {"echo ' aac '", "no libx264 encoder"},
        {ENCODERS "echo 'No space left on device' >&2; exit 1", "No space left on device"},
        {ENCODERS "kill -SEGV $$", "ffmpeg was ended: Segmentation fault"},
        {ENCODERS "exit 0", "ffmpeg stopped reading"}};
    write_show();
    test_write("a.mp4", "the old film");
    for (int i = 0; i < COUNT_OF(faults); i++)
        check_failed(COMMAND(t, with_ffmpeg(t, faults[i][0]), ORRERY_PROGRAM, "render", "show",
                             SMALL, "-o", "a.mp4"),
                     faults[i][1]);
    check_failed(COMMAND(t, "PATH=/nowhere", ORRERY_PROGRAM, "render", "show", "-o", "a.mp4"),
                 "install the package ffmpeg");
    check_failed(ORRERY(t, "render", "show", "--size", "65x36", "-o", "a.mp4"), "use 66x36");
    check_failed(ORRERY(t, "render", "show", "-o", "none/a.mp4"), "make its folder first");
    CHECK(!folder_exists("a.mp4.pieces"), "an empty folder is left");

    RENDER(t, "-o", "a.mp4", "--part", "2/4");
    CHECK(truncate(folder_tree(&t->memory, "a.mp4.pieces").items[0], 100) == 0, "no piece");
    check_failed(ORRERY(t, "render", "show", SMALL, "-o", "a.mp4"), "pieces");
    assert_string_equal(test_read(t, "a.mp4"), "the old film");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(each_kind_of_video_has_its_frames_its_colours_and_a_click_on_its_flash),
        RUN(colours_are_those_of_bt709_and_every_grey_keeps_a_mean_of_its_own),
        RUN(chroma_lies_on_the_even_columns),
        RUN(a_rate_may_be_a_fraction_and_a_gif_has_one_of_its_own),
        RUN(frame_n_is_the_capture_of_its_instant_and_the_sound_is_the_same_samples),
        RUN(shares_in_any_order_join_with_no_seam),
        RUN(a_render_that_is_stopped_goes_on_from_its_pieces),
        RUN(a_piece_made_from_other_files_or_options_is_never_used),
        RUN(a_name_is_only_a_name),
        RUN(every_failure_names_its_cause_and_leaves_the_old_film),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

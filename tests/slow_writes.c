// Whatever stops a command as it writes, the file that it would replace is whole: old, or new.
#include "load/folders.h"
#include "platform/platform.h"
#include "support/process.h"
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#define OLD "precious"

// Each writes out/NAME, which its last word names.
static const char *const commands[] = {
    "show --size 160x90 --time 1 --capture out/a.png",
    "sheet show --size 160x90 -o out/sheet.png",
    "render show -o out/a.wav",
    "render show -o out/a.flac",
    "render show -o out/a.mod",
    "render show --size 160x90 --to 1 -o out/a.mp4",
    "render show --size 160x90 --to 1 -o out/a.gif",
};

static void write_show(void) {
    test_write("show/demo.timeline", "music = song.score\nramp 32\n");
    test_write("show/song.score", "instrument a\npattern p beats=32\n  1 a C4 E4 G4 E4\norder p\n");
    test_write(
        "show/scenes/ramp.frag",
        "vec3 scene(vec2 pixel) { return fract(sin(pixel.xyx * pixel.yxx + time) * 99.0); }\n");
}

static process *start(test *t, const char *before, const char *command) {
    char *rest = arena_format(&t->memory, "--default-signal=INT %s", before);
    name_list words = {0};
    while (rest) *LIST_PUSH(&t->memory, words) = strsep(&rest, " ");
    *LIST_PUSH(&t->memory, words) = ORRERY_PROGRAM;
    for (rest = arena_format(&t->memory, "%s", command); rest;)
        *LIST_PUSH(&t->memory, words) = strsep(&rest, " ");
    *LIST_PUSH(&t->memory, words) = NULL;
    return process_start(t, words.items);
}

static const char *output_of(const char *command) { return strrchr(command, ' ') + 1; }

static void check_no_drafts(test *t) {
    assert_string_equal(COMMAND(t, "find", "out", "-name", "*.part")->out, "");
}

// Runs it to its end, and keeps what it wrote as "whole". Returns how many bytes that is.
static size_t make_whole(test *t, const char *command) {
    test_write(output_of(command), OLD);
    CHECK(process_wait(t, start(t, "LC_ALL=C", command))->status == 0, "%s failed", command);
    struct stat info;
    CHECK(rename(output_of(command), "whole") == 0 && stat("whole", &info) == 0,
          "it wrote nothing");
    return (size_t)info.st_size;
}

TEST(a_full_disk_is_named_and_leaves_the_old_file) {
    write_show();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *limit = arena_format(
            &t->memory, "--ignore-signal=XFSZ MESA_SHADER_CACHE_DISABLE=true prlimit --fsize=%zu",
            make_whole(t, commands[i]) / 2);
        test_write(output_of(commands[i]), OLD);
        const process *run = process_wait(t, start(t, limit, commands[i]));
        CHECK(run->status == 1, "%s: status %d: %s", commands[i], run->status, run->err);
        CHECK_CONTAINS(run->err, "File too large");
        assert_string_equal(test_read(t, output_of(commands[i])), OLD);
        check_no_drafts(t);
    }
}

// Each try waits a third longer than the last, until the command is done before it is stopped.
TEST(control_c_at_any_moment_leaves_the_old_file_or_the_whole_new_one) {
    write_show();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *path = output_of(commands[i]);
        make_whole(t, commands[i]);
        bool is_done = false;
        for (int try = 0; !is_done; try++) {
            test_write(path, OLD);
            process *run = start(t, "LC_ALL=C", commands[i]);
            platform_sleep(0.02 * pow(1.33, try));
            kill(run->id, SIGINT);
            is_done = process_wait(t, run)->status == 0;
            bool is_new = COMMAND(t, "cmp", path, "whole")->status == 0;
            CHECK(is_new || (!is_done && strcmp(test_read(t, path), OLD) == 0), "%s is spoilt",
                  path);
            check_no_drafts(t);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_full_disk_is_named_and_leaves_the_old_file),
        RUN(control_c_at_any_moment_leaves_the_old_file_or_the_whole_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

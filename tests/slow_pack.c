// Every bundled production as a release on both systems, and one on a machine with nothing else.
#include "load/file.h"
#include "support/release.h"
#include "support/stage.h"
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define INSTANT "20.5"

// Windows has its own sinf, expf and powf, which may differ from glibc's in the last bit. That can
// move an edge across a pixel's centre, or a particle of a simulation, so single pixels may differ
// freely. But the picture as a whole may not, and nor may the sound.
#define WINDOWS_MEAN_STEPS 0.1
#define WINDOWS_SOUND_ERROR 1e-4 // 40 dB down.

// Space Travel does not fit in the 65,536 that it aims for. Its limit only keeps it from swelling.
static void check_size(const release *r) {
    off_t limit = strcmp(r->production, "space-travel") == 0 ? 131072
                  : strcmp(r->production, "guberniya") == 0  ? 62976
                                                             : 32768;
    struct stat info;
    CHECK(stat(r->file, &info) == 0 && info.st_size <= limit, "%s is over %ld bytes as %s:\n%s",
          r->production, (long)limit, r->file, r->breakdown);
    print_message("%s as %s: %ld bytes\n", r->production, r->file, (long)info.st_size);
}

TEST_EACH_PRODUCTION(a_release_fits_and_looks_and_sounds_as_in_the_tool) {
    desktop d = desktop_open(t);
    release r = release_pack(t, &d, bundled, "linux");
    check_size(&r);
    int steps = release_picture_difference(t, &r, INSTANT).most;
    CHECK(steps <= 1, "%s is %d steps from the tool's", bundled, steps);
    CHECK_NEAR(release_sound_error(t, &r, 30), 0, 0);

    r = release_pack(t, &d, bundled, "windows");
    check_size(&r);
    CHECK_NEAR(release_picture_difference(t, &r, INSTANT).mean, 0, WINDOWS_MEAN_STEPS);
    remove("managed"); // For the next desktop.
}

TEST(music_in_c_packs_stretched_and_windows_plays_it) {
    desktop d = desktop_open(t);
    test_write("song.c", "#include <orrery/song.h>\n"
                         "vec2s song_sample(int64_t frame) {\n"
                         "    return VEC2(0.3f * sinf((float)frame / 20), 0.2f);\n"
                         "}\n");
    test_write("scenes/grey.frag", "vec3 scene(vec2 pixel) { return vec3(0.2); }\n");
    test_write("demo.timeline", "music = song.c\nstretch = 2\ngrey 60\n");
    release r = release_pack(t, &d, ".", "linux");
    CHECK_NEAR(release_sound_error(t, &r, 2), 0, 0);
    r = release_pack(t, &d, ".", "windows");
    CHECK_NEAR(release_sound_error(t, &r, 2), 0, WINDOWS_SOUND_ERROR);
}

TEST(the_example_packs_for_windows_with_a_module) {
    desktop d = desktop_open(t);
    COMMAND(t, "cp", "-r", (ORRERY_DATA "/examples/vesper"), ".");
    ORRERY(t, "render", "vesper/song.score", "-o", "vesper/song.mod");
    COMMAND(t, "sed", "-i", "s/song.score/song.mod/", "vesper/demo.timeline");
    release r = release_pack(t, &d, "vesper", "windows");
    CHECK_NEAR(release_picture_difference(t, &r, "armillary+0.5").mean, 0, WINDOWS_MEAN_STEPS);
}

// With all that it links to, each under its own path.
static void install(test *t, const char *library) {
    glob_t found;
    CHECK(glob(arena_format(&t->memory, "/usr/lib/*-linux-gnu/%s", library), 0, NULL, &found) == 0,
          "no %s", library);
    char *words = arena_format(&t->memory, "%s %s", found.gl_pathv[0],
                               COMMAND(t, "ldd", found.gl_pathv[0])->out);
    globfree(&found);
    for (const char *word = strsep(&words, " \t\n"); word; word = strsep(&words, " \t\n"))
        if (*word == '/') COMMAND(t, "cp", "--parents", "--no-clobber", word, "root");
}

TEST(it_plays_in_a_read_only_root_with_only_its_libraries_and_the_driver) {
    static const char *const libraries[] = {"libm.so.6",        "libGL.so.1",
                                            "libX11.so.6",      "libasound.so.2",
                                            "libGLX_mesa.so.0", "dri/swrast_dri.so"};
    desktop d = desktop_open(t);
    release r = release_pack(t, &d, "megademo", "linux");
    COMMAND(t, "mkdir", "root");
    COMMAND(t, "cp", r.file, "root");
    for (int i = 0; i < COUNT_OF(libraries); i++) install(t, libraries[i]);

    // Nothing in it can be written, and it has no sound device.
    const char *script =
        "mount --bind -o ro root root && exec unshare --root=root /demo --time finale+94b";
    // Root needs no user namespace, and in a chroot can have none.
    const char *spaces = geteuid() == 0 ? "-m" : "-rm";
    const process *played = COMMAND(t, d.display, "unshare", spaces, "sh", "-c", script);
    CHECK(played->status == 0, "%s", played->err);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_release_fits_and_looks_and_sounds_as_in_the_tool),
        RUN(music_in_c_packs_stretched_and_windows_plays_it),
        RUN(the_example_packs_for_windows_with_a_module),
        RUN(it_plays_in_a_read_only_root_with_only_its_libraries_and_the_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

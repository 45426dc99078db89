#include "release.h"

#include "load/file.h"
#include "load/image.h"
#include "load/project.h"
#include "platform/platform.h"
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SIZE "192x108"

static void stop_wine(void *user) {
    test *t = user;
    const char *prefix = arena_format(&t->memory, "WINEPREFIX=%s/wine", t->folder);
    COMMAND(t, prefix, "wineserver", "-k");
    COMMAND(t, prefix, "wineserver", "-w");
}

release release_pack(test *t, desktop *desk, const char *name, const char *target) {
    bool is_windows = strcmp(target, "windows") == 0;
    const char *file = is_windows ? "./demo.exe" : "./demo";
    const process *packing = ORRERY(t, "pack", name, "-o", file, "--target", target, "--native");
    CHECK(packing->status == 0, "%s", packing->err);
    if (is_windows) *LIST_PUSH(&t->memory, t->closers) = (test_closer){stop_wine, t};
    return (release){name, file, packing->out, is_windows, desk};
}

process *release_start(test *t, const release *r, const char *const *arguments) {
    test_write("alsa.conf",
               "pcm.default { type file; file \"" RECORDING "\"; slave.pcm { type null } }\n");
    const char *words[32] = {r->desk->display, "ALSA_CONFIG_PATH=alsa.conf", "WINEDEBUG=-all",
                             "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winepulse.drv=",
                             arena_format(&t->memory, "WINEPREFIX=%s/wine", t->folder)};
    int count = 5;
    if (r->is_windows) words[count++] = "wine";
    words[count++] = r->file;
    while (*arguments && count + 1 < COUNT_OF(words)) words[count++] = *arguments++;
    return process_start(t, words);
}

difference release_picture_difference(test *t, const release *r, const char *instant) {
    const process *tool = ORRERY(t, r->production, "--native", "--capture", "tool.png", "--time",
                                 instant, "--size", SIZE);
    const process *packed = process_wait(
        t, RELEASE_START(t, r, "--capture", "packed.png", "--time", instant, "--size", SIZE));
    CHECK(tool->status == 0 && packed->status == 0, "%s at %s: %s%s", r->production, instant,
          tool->err, packed->err);
    param_image expected, actual;
    CHECK_OK(t, image_read(&t->memory, "tool.png", &expected, &t->err) &&
                    image_read(&t->memory, "packed.png", &actual, &t->err));
    CHECK(actual.width == expected.width && actual.height == expected.height, "the sizes differ");

    difference found = {0};
    int count = 4 * actual.width * actual.height;
    for (int i = 0; i < count; i++) {
        int steps = abs(actual.rgba[i] - expected.rgba[i]);
        found.most = max_int(found.most, steps);
        found.mean += steps / (0.75 * count); // Alpha is the same in both.
    }
    return found;
}

static file_bytes record(test *t, const release *r, size_t bytes) {
    remove(RECORDING);
    process *playing = RELEASE_START(t, r, "--window", "--size", "64x36");
    struct stat info;
    for (int attempts = 0; stat(RECORDING, &info) != 0 || (size_t)info.st_size < bytes;) {
        CHECK(!process_has_ended(t, playing), "%s ended early: %s", r->production, playing->err);
        platform_sleep(0.1); // Loading a long demo takes a while.
        desktop_retry(&attempts, "the music", "too little");
    }
    kill(playing->id, SIGTERM);
    process_wait(t, playing);
    file_bytes heard;
    CHECK_OK(t, file_read(&t->memory, RECORDING, (size_t)1024 * MEBIBYTE, &heard, &t->err));
    return heard;
}

double release_sound_error(test *t, const release *r, double seconds) {
    int count = 2 * (int)(seconds * MUSIC_RATE);
    const int16_t *heard = (const int16_t *)record(t, r, (size_t)count * sizeof *heard).bytes;
    project *p = project_open(r->production, &(project_options){.native = true}, &t->err);
    CHECK_OK(t, p);
    song_samples *song = music_samples(p->song);
    samples_make(song, count / 2);
    double wrong = 0, power = 0;
    for (int i = 0; i < count; i++) {
        wrong += pow(heard[i] - song->stereo[i], 2);
        power += pow(song->stereo[i], 2);
    }
    project_close(p);
    CHECK(power > 0, "%s is silent", r->production);
    return wrong / power;
}

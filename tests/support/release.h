// Packs productions, runs the files on a desktop of the test's own, and holds them against the
// tool.
#pragma once

#include "desktop.h"

typedef struct {
    const char *production, *file;
    const char *breakdown; // What `pack` printed.
    bool is_windows;
    desktop *desk;
} release;

// `target` is "linux" or "windows". The file is in the test's folder.
release release_pack(test *t, desktop *desk, const char *name, const char *target);

// Its sound goes to RECORDING, as fast as it is made. Windows files run in a new Wine prefix.
process *release_start(test *t, const release *r, const char *const *arguments);
#define RELEASE_START(t, r, ...) release_start(t, r, (const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    int most;    // 8-bit steps, in any channel of any pixel.
    double mean; // Over all of them.
} difference;

difference release_picture_difference(test *t, const release *r, const char *instant);

// The error's power over the music's, from the start. Zero means the very same samples.
double release_sound_error(test *t, const release *r, double seconds);

// Reads back what the player sent to the sound card, as stretches of the song.
#pragma once

#include "check.h"

// Seconds of the song that were played unbroken, or silence if both are below zero.
typedef struct {
    double from, to;
} stretch;

typedef LIST(stretch) stretch_list;

// Playing copies samples, so each part of the recording is found in the song by exact match.
// `name` is the production, whose song must never repeat itself. Good to 10 ms at each end.
stretch_list recording_read(test *t, const char *path, const char *name);

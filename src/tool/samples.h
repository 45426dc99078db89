// A song's samples, made in order from its start. One thread makes them while others read.
#pragma once

#include "load/music.h"
#include <stdatomic.h>

typedef struct {
    music *song;
    int16_t *stereo;
    int64_t frames;
    _Atomic int64_t ready; // The frames before this one are final.
} song_samples;

song_samples samples_create(arena *memory, music *song, int64_t frames);

// Makes the next few. False when there are none left.
bool samples_render_more(song_samples *samples);

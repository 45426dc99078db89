// A release's music: its note table, and its samples, which are made on a thread of their own.
#pragma once

#include "kit/listener.h"
#include "kit/mixer.h"
#include "kit/pcm.h"
#include "kit/stretch.h"
#include "release/data.h"
#include "release/vorbis.h"

typedef struct {
    arena memory; // The making thread's.
    int16_t *stereo;
    int frames; // Zero if there is no music.
    _Atomic int ready;
    double stretch;

    score score;
    score_events events;
    mixer *mixer;
    int64_t formula_frames, formula_next; // Of song.c.
    vorbis *recording;
    stretcher *slow;
    float *block; // The one being made.
} song;

// Into a zeroed song.
const note_table *song_read(song *s, data_cursor *data);

// Both are given the song.
void *song_make(void *user);              // All of the samples, in order.
void song_await(void *user, int64_t end); // Returns once the frames before `end` are made.

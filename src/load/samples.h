// A song's samples, made in order from its start as they are asked for. Any thread may ask.
#pragma once

#include "kit/listener.h"
#include "load/music.h"
#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    music *song;
    int16_t *stereo;
    int64_t frames;        // The music and the ring of its last notes. After them is silence.
    _Atomic int64_t ready; // The frames before this one are final.
    pthread_mutex_t making;
} song_samples;

// They last as long as the music.
song_samples *music_samples(music *song);

// Returns once the frames before `end` are ready. False if all of them now are.
bool samples_make(song_samples *samples, int64_t end);

heard_song samples_heard(song_samples *samples); // For a listener.

// Recorded sound (WAV, FLAC, Ogg, MP3 and the rest that libsndfile reads), or samples that a
// program makes, at any rate and with any channels, as a stream of stereo at MUSIC_RATE.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <stdint.h>

typedef struct audio_file audio_file;

// Samples that are made on demand, in order.
typedef struct {
    int64_t frames;
    int rate;
    void *user;
    void (*make)(void *user, int64_t first, int count, float *stereo);
    void (*close)(void *user); // Optional.
} audio_source;

// Both live in `memory`, and must be closed before it is freed.
audio_file *audio_file_open(arena *memory, const char *path, error *err);
audio_file *audio_file_from(arena *memory, audio_source source);
void audio_file_close(audio_file *audio); // Accepts NULL.

double audio_file_seconds(const audio_file *audio);

// The next interleaved frames; silence after the end.
void audio_file_render(audio_file *audio, float *stereo, int frames);

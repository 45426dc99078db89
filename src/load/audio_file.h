// Recorded sound (WAV, FLAC, Ogg, MP3 and the rest that libsndfile reads), or samples already in
// memory, at any rate and with any channels, as a stream of stereo at MUSIC_RATE.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <stdint.h>

typedef struct audio_file audio_file;

// Both live in `memory`, and must be closed before it is freed. `stereo` is not copied.
audio_file *audio_file_open(arena *memory, const char *path, error *err);
audio_file *audio_file_from(arena *memory, const float *stereo, int64_t frames, int rate);
void audio_file_close(audio_file *audio); // Accepts NULL.

double audio_file_seconds(const audio_file *audio);

// The next interleaved frames; silence after the end.
void audio_file_render(audio_file *audio, float *stereo, int frames);

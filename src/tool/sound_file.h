// A stretch of a production's sound, as 16-bit stereo at MUSIC_RATE.
#pragma once

#include "load/music.h"

typedef struct {
    music *song;
    int64_t first, count; // Frames. Past the music's end they are silent.
} sound_clip;

typedef bool (*sound_taker)(void *user, const int16_t *stereo, int frames);

// Hands it over a block at a time, until `take` returns false.
bool sound_clip_pour(sound_clip clip, sound_taker take, void *user);

// WAV or FLAC, by the extension.
bool sound_clip_write(sound_clip clip, const char *path, error *err);

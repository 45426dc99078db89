// What shaders hear of the music at an instant: its waveform and its spectra.
//
// Other tools smooth a spectrum from one frame to the next. Here the smoothing runs over a fixed
// grid of 60 steps a second, so it is a function of time. Frequencies are laid out as those tools
// have them, 21.5 Hz to an entry, whatever the music's rate.
#pragma once

#include "kit/assets.h"
#include <orrery/song.h>

typedef struct listener listener;

// Zeroed, it is silence.
typedef struct {
    const int16_t *stereo;
    int64_t frames;
    void (*await)(void *user, int64_t end); // Returns once the frames before `end` are made.
    void *user;
} heard_song;

listener *listener_create(arena *memory, heard_song song);
void listener_hear(listener *ear, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]);

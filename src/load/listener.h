// What shaders hear of the music at an instant: its waveform and its spectra.
//
// Other tools smooth a spectrum from one frame to the next. Here the smoothing runs over a fixed
// grid of 60 steps a second, so it is a function of time. Frequencies are laid out as those tools
// have them, 21.5 Hz to an entry, whatever the music's rate.
#pragma once

#include "kit/assets.h"
#include "load/samples.h"

typedef struct listener listener;

// With no `samples` it hears silence.
listener *listener_create(arena *memory, song_samples *samples);
void listener_hear(listener *ear, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]);

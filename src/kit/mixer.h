// Plays an unrolled score at MUSIC_RATE: voices, ducking, echo, reverb and a limiter.
#pragma once

#include "kit/score.h"

#define MIXER_CEILING 0.8f // No sample is larger. It leaves 1.9 dB for peaks between samples.

typedef struct mixer mixer;

// The mixer lives in `memory` and points to `events`.
mixer *mixer_create(arena *memory, const score_events *events);

// Makes the next interleaved frames. They do not depend on how the calls divide them.
void mixer_render(mixer *m, float *stereo, int frames);

// Plays an unrolled score at MUSIC_RATE: voices, ducking, echo, reverb and a limiter.
#pragma once

#include "kit/score.h"

typedef struct mixer mixer;

// The mixer lives in `memory` and points to `events`.
mixer *mixer_create(arena *memory, const score_events *events);

// Makes the next interleaved frames. They do not depend on how the calls divide them.
void mixer_render(mixer *m, float *stereo, int frames);

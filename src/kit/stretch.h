// Paulstretch, by Nasca Octavian Paul: makes sound many times longer at the same pitch.
//
// A window creeps along the source. Its spectrum keeps its magnitudes and gets new phases, which
// are random but seeded, and the results overlap at a faster pace. Attacks become swells, and since
// each side has phases of its own, the sound is wide. It keeps its power, and is held under the
// limiter.
#pragma once

#include "kit/fourier.h"

enum { STRETCH_WINDOW = 16384 }; // Frames: a third of a second, which tells apart the lowest notes.

// Makes the next interleaved frames.
typedef void (*sound_maker)(void *user, float *stereo, int frames);

typedef struct stretcher stretcher;

// The window is the size of `transform`. What the source has at t comes out at `factor` times t,
// where `factor` is at least 1.
stretcher *stretch_create(arena *memory, fourier transform, double factor, sound_maker source,
                          void *user);

// The frames do not depend on how the calls divide them.
void stretch_render(stretcher *s, float *stereo, int frames);

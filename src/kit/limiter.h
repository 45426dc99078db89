// Holds sound under a ceiling. It works one block ahead of its caller, so that it sees peaks
// coming.
#pragma once

#include "kit/synth.h"

#define LIMITER_CEILING 0.8f // No sample is larger. It leaves 1.9 dB for peaks between samples.

typedef synth_block (*block_maker)(void *user);

typedef struct {
    block_maker make;
    void *user;
    synth_block ahead, ready;
    int ready_left; // Frames of `ready` not yet handed out.
    float ahead_limit, gain;
} limiter;

limiter limiter_start(block_maker make, void *user);

// Makes the next interleaved frames. They do not depend on how the calls divide them.
void limiter_render(limiter *l, float *stereo, int frames);

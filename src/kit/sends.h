// The mixer's two shared effects, for MUSIC_RATE. Zeroed, each is silent and ready.
#pragma once

#include "kit/synth.h"

enum {
    ECHO_FRAMES = 1 << 17, // Longer delays are shortened to this, 2.7 s.
    REVERB_LINES = 8,
    REVERB_FRAMES = 1 << 13,
    REVERB_DIFFUSERS = 4,
    DIFFUSER_FRAMES = 1 << 10,
};

typedef struct {
    float line[2][ECHO_FRAMES], treble[2], bass[2];
    uint32_t now;
} echo;

typedef struct {
    float line[REVERB_LINES][REVERB_FRAMES], treble[REVERB_LINES];
    float diffuser[2][REVERB_DIFFUSERS][DIFFUSER_FRAMES], bass[2];
    uint32_t now;
} reverb;

// Both replace `block` with the effect's answer to it, which has none of the dry sound.

// Repeats that cross from side to side and darken. `feedback` is below 1.
void echo_run(echo *state, float delay_seconds, float feedback, synth_block *block);

// A hall whose middle frequencies fall by 60 dB in `seconds`.
void reverb_run(reverb *state, float seconds, synth_block *block);

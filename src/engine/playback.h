// Copies a song's samples out so that they are heard at the clock's time.
//
// A sound card asks for blocks at uneven moments, and its crystal is not the wall clock's. So the
// samples run on unbroken while the clock is eased toward them, and only a real gap, such as a
// stall, makes the music jump. Every jump is a short crossfade, and so makes no click.
#pragma once

#include "engine/clock.h"
#include <stdint.h>

typedef struct {
    int64_t frame;
    float gain;
} playback_head;

// Fill in the first three fields and zero the rest.
typedef struct {
    const int16_t *song; // Interleaved stereo, at MUSIC_RATE.
    double latency;      // Seconds from filling a block to hearing its first sample.
    bool muted;

    playback_head head, fading;
    double drift; // Seconds that the music is ahead of the clock, smoothed.
    int jumps;    // The clock's, when last seen.
} playback;

// `ready` is how many of the song's frames exist so far; beyond them is silence.
void playback_fill(playback *music, demo_clock *clock, double wall, int64_t ready, int16_t *stereo,
                   int frames);

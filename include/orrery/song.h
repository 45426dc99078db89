// Music as a formula. With `music = song.c` in its timeline, a production defines this in that
// file.
#pragma once

#include <orrery/maths.h>
#include <stdint.h>

enum { MUSIC_RATE = 48000 }; // All music becomes stereo at this many frames a second.

// Left and right, from -1 to 1. It is called on a thread of its own, and should keep no state.
vec2s song_sample(int64_t frame);

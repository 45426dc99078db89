// The music's spectrum and waveform at this instant.
#pragma once

uniform sampler2D sound_levels; // 1,024 texels: decibels in red, and the waveform in green.

// How loud the music is at a frequency, from 0 (-100 dB) to 1 (-30 dB), a little smoothed in time.
float sound_spectrum(float hertz) {
    return textureLod(sound_levels, vec2(hertz / 22050.0 + 0.5 / 1024.0, 0.5), 0.0).r;
}

// The last 23 ms of the music, from -1 to 1. `along` runs from 0, the oldest, to 1.
float sound_wave(float along) { return textureLod(sound_levels, vec2(along, 0.5), 0.0).g; }

// Steps from music to samples that the tool and a release must take alike. All is interleaved
// stereo.
#pragma once

#include <orrery/song.h>

typedef vec2s (*song_function)(int64_t frame);

// The next frames of a production's own function, which is silent from `end` on.
void formula_render(song_function function, int64_t end, int64_t *next, float *stereo, int frames);

void samples_round(const float *stereo, int16_t *rounded, int frames);

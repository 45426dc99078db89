#include "kit/pcm.h"

void formula_render(song_function function, int64_t end, int64_t *next, float *stereo, int frames) {
    for (int i = 0; i < frames; i++, ++*next) {
        vec2s sample = *next < end ? function(*next) : VEC2(0, 0);
        for (int side = 0; side < 2; side++)
            *stereo++ = isnan(sample.raw[side]) ? 0 : clamp(sample.raw[side], -1, 1);
    }
}

void samples_round(const float *stereo, int16_t *rounded, int frames) {
    for (int i = 0; i < 2 * frames; i++)
        rounded[i] = (int16_t)lrintf(glm_clamp(stereo[i], -1, 1) * INT16_MAX);
}

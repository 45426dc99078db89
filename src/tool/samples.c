#include "tool/samples.h"

#include <orrery/maths.h>

enum { BLOCK_FRAMES = 4096 };

song_samples samples_create(arena *memory, music *song, int64_t frames) {
    return (song_samples){song, ARENA_NEW(memory, int16_t, 2 * frames), frames, 0};
}

bool samples_render_more(song_samples *samples) {
    int64_t first = samples->ready, left = samples->frames - first;
    int count = left < BLOCK_FRAMES ? (int)left : BLOCK_FRAMES;
    if (!count) return false;
    float block[2 * BLOCK_FRAMES];
    music_render(samples->song, block, count);
    for (int i = 0; i < 2 * count; i++)
        samples->stereo[2 * first + i] = (int16_t)lrintf(glm_clamp(block[i], -1, 1) * INT16_MAX);
    samples->ready = first + count;
    return true;
}

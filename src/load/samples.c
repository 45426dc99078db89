#include "load/samples.h"

#include <orrery/maths.h>

enum { BLOCK_FRAMES = 4096 };

static void make_block(song_samples *samples) {
    int64_t first = samples->ready, left = samples->frames - first;
    int count = left < BLOCK_FRAMES ? (int)left : BLOCK_FRAMES;
    float block[2 * BLOCK_FRAMES];
    music_render(samples->song, block, count);
    samples_round(block, samples->stereo + 2 * first, count);
    samples->ready = first + count;
}

bool samples_make(song_samples *samples, int64_t end) {
    while (samples->ready < end && samples->ready < samples->frames) {
        pthread_mutex_lock(&samples->making);
        make_block(samples);
        pthread_mutex_unlock(&samples->making);
    }
    return samples->ready < samples->frames;
}

static void await(void *samples, int64_t end) { samples_make(samples, end); }

heard_song samples_heard(song_samples *samples) {
    return (heard_song){samples->stereo, samples->frames, await, samples};
}

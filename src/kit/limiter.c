#include "kit/limiter.h"

#include <orrery/song.h>

// The share of the way back to full gain that it goes in a block.
#define RECOVERY ((float)SYNTH_BLOCK / MUSIC_RATE / 0.12f)

// The greatest gain that keeps a block under the ceiling.
static float block_limit(const synth_block *block) {
    float peak = LIMITER_CEILING;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < SYNTH_BLOCK; i++)
            if (fabsf(block->side[side][i]) > peak) peak = fabsf(block->side[side][i]);
    return LIMITER_CEILING / peak;
}

// The gain at each end of a block suits both blocks that meet there, so the line between does too.
static void advance(limiter *l) {
    l->ready = l->ahead;
    l->ready_left = SYNTH_BLOCK;
    l->ahead = l->make(l->user);
    float limit = block_limit(&l->ahead);
    float gain = fminf(mix(l->gain, 1, RECOVERY), fminf(l->ahead_limit, limit));
    synth_ramp(&l->ready, l->gain, gain);
    l->ahead_limit = limit;
    l->gain = gain;
}

limiter limiter_start(block_maker make, void *user) {
    limiter l = {.make = make, .user = user, .ahead = make(user)};
    l.gain = l.ahead_limit = block_limit(&l.ahead);
    return l;
}

void limiter_render(limiter *l, float *stereo, int frames) {
    for (int frame = 0; frame < frames; frame++, l->ready_left--) {
        if (!l->ready_left) advance(l);
        *stereo++ = l->ready.side[0][SYNTH_BLOCK - l->ready_left];
        *stereo++ = l->ready.side[1][SYNTH_BLOCK - l->ready_left];
    }
}

#include "kit/sends.h"

#include "kit/note_table.h"
#include <orrery/maths.h>

// One-pole smoothing factors, near TAU * hz / MUSIC_RATE. Both effects drop the bass, which would
// only muddy the mix.
#define BASS_CUT 0.025f
#define ECHO_TREBLE 0.4f
#define REVERB_TREBLE 0.62f
#define ECHO_WIDTH 0.85f // The share of a repeat on its own side.
#define DIFFUSION 0.65f
#define REVERB_LEVEL 0.7f // Makes a send of 1 about as loud as the dry sound, in a 2.5 s hall.

// The bias keeps the state from sinking into denormals, at no cost to the chain of steps.
static float smooth(float *state, float in, float factor) {
    *state = (1 - factor) * *state + factor * (in + 1e-22f);
    return synth_flush(*state);
}

void echo_run(echo *state, float delay_seconds, float feedback, synth_block *block) {
    uint32_t delay = (uint32_t)clamp(delay_seconds * MUSIC_RATE + 0.5f, 1, ECHO_FRAMES - 1);
    for (int i = 0; i < SYNTH_BLOCK; i++, state->now++) {
        float heard[2];
        for (int side = 0; side < 2; side++) {
            float x = state->line[side][(state->now - delay) % ECHO_FRAMES];
            x = smooth(&state->treble[side], x, ECHO_TREBLE);
            heard[side] = x - smooth(&state->bass[side], x, BASS_CUT);
        }
        float in = 0.5f * (block->side[0][i] + block->side[1][i]);
        state->line[0][state->now % ECHO_FRAMES] = in + feedback * heard[1];
        state->line[1][state->now % ECHO_FRAMES] = feedback * heard[0];
        block->side[0][i] = mix(heard[1], heard[0], ECHO_WIDTH);
        block->side[1][i] = mix(heard[0], heard[1], ECHO_WIDTH);
    }
}

// Schroeder's all-pass filters smear each click into a burst before it enters the hall.
static void diffuse(reverb *state, int side, float *samples) {
    static const uint32_t delays[2][REVERB_DIFFUSERS] = {{211, 337, 557, 887},
                                                         {239, 373, 509, 941}};
    for (int i = 0; i < SYNTH_BLOCK; i++)
        samples[i] -= smooth(&state->bass[side], samples[i], BASS_CUT);
    for (int stage = 0; stage < REVERB_DIFFUSERS; stage++)
        for (uint32_t i = 0, now = state->now; i < SYNTH_BLOCK; i++, now++) {
            float *line = state->diffuser[side][stage];
            float delayed = line[(now - delays[side][stage]) % DIFFUSER_FRAMES];
            float stored = synth_flush(samples[i] + DIFFUSION * delayed);
            line[now % DIFFUSER_FRAMES] = stored;
            samples[i] = delayed - DIFFUSION * stored;
        }
}

static void butterfly(float *restrict a, float *restrict b) {
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        float sum = a[i] + b[i];
        b[i] = a[i] - b[i];
        a[i] = sum;
    }
}

// A feedback delay network with a Hadamard matrix: Jot and Chaigne, "Digital delay networks for
// designing artificial reverberators" (1991). Every line is longer than a block, so a whole block
// can be read before any of it is written.
void reverb_run(reverb *state, float seconds, synth_block *block) {
    static const uint32_t delays[REVERB_LINES] = {1777, 2203, 2741, 3313, 3919, 4673, 5531, 6469};
    for (int side = 0; side < 2; side++) diffuse(state, side, block->side[side]);

    float heard[REVERB_LINES][SYNTH_BLOCK], loss[REVERB_LINES];
    for (int k = 0; k < REVERB_LINES; k++)
        loss[k] = powf(1e-3f, (float)delays[k] / (seconds * MUSIC_RATE)) / sqrtf(REVERB_LINES);
    for (uint32_t i = 0; i < SYNTH_BLOCK; i++)
        for (int k = 0; k < REVERB_LINES; k++) {
            float x = state->line[k][(state->now + i - delays[k]) % REVERB_FRAMES];
            heard[k][i] = loss[k] * smooth(&state->treble[k], x, REVERB_TREBLE);
        }
    for (int span = 1; span < REVERB_LINES; span *= 2)
        for (int k = 0; k < REVERB_LINES; k++)
            if (!(k & span)) butterfly(heard[k], heard[k + span]);

    for (int k = 0; k < REVERB_LINES; k++)
        for (uint32_t i = 0; i < SYNTH_BLOCK; i++)
            state->line[k][(state->now + i) % REVERB_FRAMES] = heard[k][i] + block->side[k % 2][i];
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        block->side[0][i] = REVERB_LEVEL * heard[3][i];
        block->side[1][i] = REVERB_LEVEL * heard[6][i];
    }
    state->now += SYNTH_BLOCK;
}

#include "kit/stretch.h"

#include "kit/limiter.h"
#include <orrery/noise.h>
#include <orrery/song.h>
#include <string.h>

// Below this the sides share their phases, so the bass is firm in mono.
#define WIDE_FROM_HERTZ 100.0f
#define WIDE_BY_HERTZ 300.0f
#define MOST_PHASE_APART 2.2f // Radians. Less than pi leaves the sides a little alike.

struct stretcher {
    fourier transform;
    double factor;
    sound_maker source;
    void *user;

    float *arch;     // Half a sine. Overlapped by half, its squares sum to one.
    vec2s *heard;    // The window of the source: left in x and right in y,
    int64_t read;    // which ends before this frame.
    vec2s *spectrum; // Both sides go through one complex transform.
    vec2s *sum;      // Of the windows so far. Its first half is final,
    int used;        // and this much of that has been handed out.
    uint32_t windows;
    limiter limiter;
};

static void creep(stretcher *s) {
    int size = s->transform.size;
    int64_t end = llround(0.5 * size * (s->windows / s->factor + 1));
    int fresh = (int)(end - s->read);
    memmove(s->heard, s->heard + fresh, (size_t)(size - fresh) * sizeof *s->heard);
    s->source(s->user, (float *)(s->heard + size - fresh), fresh);
    s->read = end;
}

static vec2s polar(float length, float angle) {
    return VEC2(length * cosf(angle), length * sinf(angle));
}

// With left + i right going in, bins k and -k between them hold both sides' bin k.
static void scatter_phases(stretcher *s) {
    int size = s->transform.size;
    vec2s *bins = s->spectrum;
    bins[0] = bins[size / 2] = VEC2(0, 0);
    for (int k = 1; k < size / 2; k++) {
        vec2s up = bins[k], down = VEC2(bins[size - k].x, -bins[size - k].y);
        uint32_t id = s->windows * (uint32_t)size + (uint32_t)k;
        float width =
            smoothstep(WIDE_FROM_HERTZ, WIDE_BY_HERTZ, (float)k * MUSIC_RATE / (float)size);
        float phase = TAU * hash_unit(id, 0);
        float apart = width * MOST_PHASE_APART * (2 * hash_unit(id, 1) - 1);
        vec2s left = polar(glms_vec2_norm(glms_vec2_add(up, down)) / 2, phase);
        vec2s right = polar(glms_vec2_norm(glms_vec2_sub(up, down)) / 2, phase + apart);
        bins[k] = VEC2(left.x - right.y, left.y + right.x);
        bins[size - k] = VEC2(left.x + right.y, right.x - left.y);
    }
}

static void add_window(stretcher *s) {
    int size = s->transform.size, half = size / 2;
    creep(s);
    for (int i = 0; i < size; i++)
        s->spectrum[i] = glms_vec2_scale(s->heard[i], s->arch[i] * s->arch[i]);
    s->transform.run(&s->transform, s->spectrum);
    scatter_phases(s);
    // The inverse would only be this backward, and with such phases there is no telling which is
    // which.
    s->transform.run(&s->transform, s->spectrum);

    float gain = sqrtf(8.0f / 3) / (float)size; // The first window kept 3/8 of the power.
    for (int i = 0; i < size; i++)
        s->sum[i] = glms_vec2_add(i < half ? s->sum[half + i] : VEC2(0, 0),
                                  glms_vec2_scale(s->spectrum[i], gain * s->arch[i]));
    s->used = 0;
    s->windows++;
}

static synth_block next_block(void *user) {
    stretcher *s = user;
    synth_block block;
    for (int i = 0; i < SYNTH_BLOCK; i++, s->used++) {
        if (s->used == s->transform.size / 2) add_window(s);
        for (int side = 0; side < 2; side++) block.side[side][i] = s->sum[s->used].raw[side];
    }
    return block;
}

stretcher *stretch_create(arena *memory, fourier transform, double factor, sound_maker source,
                          void *user) {
    int size = transform.size;
    stretcher *s = ARENA_NEW(memory, stretcher, 1);
    *s = (stretcher){.transform = transform,
                     .factor = factor,
                     .source = source,
                     .user = user,
                     .arch = ARENA_NEW(memory, float, size),
                     .heard = ARENA_NEW(memory, vec2s, size),
                     .spectrum = ARENA_NEW(memory, vec2s, size),
                     .sum = ARENA_NEW(memory, vec2s, size)};
    for (int i = 0; i < size; i++) s->arch[i] = sinf(PI * ((float)i + 0.5f) / (float)size);
    // The first window is centred on the start. Leaving it out lets the sound rise from nothing.
    creep(s);
    s->windows = 1;
    add_window(s);
    s->limiter = limiter_start(next_block, s);
    return s;
}

void stretch_render(stretcher *s, float *stereo, int frames) {
    limiter_render(&s->limiter, stereo, frames);
}

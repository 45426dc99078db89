#include "kit/listener.h"

#include "kit/fourier.h"
#include <orrery/maths.h>
#include <string.h>

// The window is 2,048 samples at 44.1 kHz. At MUSIC_RATE it is padded to twice its length or so,
// and each entry is read from between the two nearest bins.
#define THEIR_RATE 44100.0
enum { THEIR_WINDOW = 2048, WINDOW = 2229, PADDED = 8192, BINS = SOUND_VIEW_SIZE };
enum { STEPS_A_SECOND = 60, REMEMBERED = 128, SUM_EVERY = 120 };

typedef enum { SHAPE_PLAIN, SHAPE_BLACKMAN, SHAPES } window_shape;

typedef struct {
    int64_t step; // Plus one, so that zero is none.
    float magnitudes[BINS];
} spectrum;

typedef struct {
    double of[BINS];
} spectrum_sum;

struct listener {
    arena *memory;
    heard_song song;
    fourier half, whole; // Of the second, only the turns are used.
    float shapes[SHAPES][WINDOW];
    spectrum recent[SHAPES][REMEMBERED];
    LIST(spectrum_sum) sums; // Of all the steps before each multiple of SUM_EVERY.
};

listener *listener_create(arena *memory, heard_song song) {
    listener *ear = ARENA_NEW(memory, listener, 1);
    ear->memory = memory;
    ear->song = song;
    ear->half = fourier_fast(memory, PADDED / 2);
    ear->whole = fourier_fast(memory, PADDED);
    for (int i = 0; i < WINDOW; i++) {
        float angle = TAU * (float)i / WINDOW;
        ear->shapes[SHAPE_PLAIN][i] = 1;
        ear->shapes[SHAPE_BLACKMAN][i] = 0.42f - 0.5f * cosf(angle) + 0.08f * cosf(2 * angle);
    }
    LIST_PUSH(memory, ear->sums);
    return ear;
}

// The window that ends at `end`, in mono.
static void read_window(const listener *ear, int64_t end, float *mono) {
    const heard_song *song = &ear->song;
    if (song->frames) song->await(song->user, end);
    for (int64_t i = 0, frame = end - WINDOW; i < WINDOW; i++, frame++)
        mono[i] = frame >= 0 && frame < song->frames
                      ? (float)(song->stereo[2 * frame] + song->stereo[2 * frame + 1]) / 65536
                      : 0;
}

static float between(const float *values, double position) {
    int below = (int)position;
    return mix(values[below], values[below + 1], (float)(position - below));
}

// Real samples go through a transform of half their length, the even ones as x and the odd as y.
// Bins k and -k then tell the two apart, and one last round joins them.
static void measure(const listener *ear, vec2s *pairs, float *magnitudes) {
    enum { HALF = PADDED / 2 };
    ear->half.run(&ear->half, pairs);
    for (int k = 0; k < HALF; k++) {
        vec2s up = pairs[k], down = pairs[(HALF - k) % HALF], turn = ear->whole.turns[HALF + k];
        vec2s even = VEC2(up.x + down.x, up.y - down.y), odd = VEC2(up.y + down.y, down.x - up.x);
        vec2s turned = VEC2(odd.x * turn.x - odd.y * turn.y, odd.x * turn.y + odd.y * turn.x);
        magnitudes[k] = glms_vec2_norm(glms_vec2_add(even, turned)) / 2;
    }
}

// A full-scale sine under the plain window gives 1/2.
static const float *spectrum_at(listener *ear, window_shape shape, int64_t step) {
    static const float silence[BINS];
    if (step <= 0) return silence;
    spectrum *kept = &ear->recent[shape][step % REMEMBERED];
    if (kept->step == step + 1) return kept->magnitudes;

    vec2s pairs[PADDED / 2] = {0};
    float *mono = (float *)pairs, magnitudes[PADDED / 2];
    read_window(ear, step * MUSIC_RATE / STEPS_A_SECOND, mono);
    for (int i = 0; i < WINDOW; i++) mono[i] *= ear->shapes[shape][i] / WINDOW;
    measure(ear, pairs, magnitudes);
    for (int i = 0; i < BINS; i++)
        kept->magnitudes[i] =
            between(magnitudes, i * THEIR_RATE / THEIR_WINDOW * PADDED / MUSIC_RATE);
    kept->step = step + 1;
    return kept->magnitudes;
}

// As if each step kept `keep` of the last, times `gain`. What has faded to 1e-5 is left out.
static void smooth(listener *ear, window_shape shape, int64_t step, float keep, float gain,
                   float *out) {
    memset(out, 0, BINS * sizeof *out);
    float share = 1;
    while (share > 1e-5f) {
        const float *magnitudes = spectrum_at(ear, shape, step--);
        for (int i = 0; i < BINS; i++) out[i] += gain * (1 - keep) * share * magnitudes[i];
        share *= keep;
    }
}

static void add_steps(listener *ear, spectrum_sum *sum, int64_t from, int64_t to) {
    for (int64_t step = from; step < to; step++) {
        const float *magnitudes = spectrum_at(ear, SHAPE_PLAIN, step);
        for (int i = 0; i < BINS; i++) sum->of[i] += magnitudes[i];
    }
}

// The running sum of a smoothed series is that of the plain one, less what is still on its way in.
static void integrate(listener *ear, int64_t step, float keep, float gain, float *out) {
    int64_t last = (ear->song.frames + WINDOW) * STEPS_A_SECOND / MUSIC_RATE;
    int64_t end = 1 + (step < last ? step : last);
    while (ear->sums.count <= end / SUM_EVERY) {
        spectrum_sum sum = ear->sums.items[ear->sums.count - 1];
        add_steps(ear, &sum, (ear->sums.count - 1) * SUM_EVERY, ear->sums.count * SUM_EVERY);
        *LIST_PUSH(ear->memory, ear->sums) = sum;
    }
    spectrum_sum sum = ear->sums.items[end / SUM_EVERY];
    add_steps(ear, &sum, end - end % SUM_EVERY, end);
    smooth(ear, SHAPE_PLAIN, step, keep, gain, out);
    for (int i = 0; i < BINS; i++)
        out[i] = (float)fmod(fmax(gain * sum.of[i] - keep / (1 - keep) * out[i], 0), 1024);
}

void listener_hear(listener *ear, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]) {
    int64_t step = (int64_t)floor(seconds * STEPS_A_SECOND + 1e-4);
    float mono[WINDOW];
    switch (view) {
    case SOUND_WAVEFORM:
        read_window(ear, llround(seconds * MUSIC_RATE), mono);
        for (int i = 0; i < BINS; i++)
            out[i] = between(mono, WINDOW - 1 - (BINS - i) * MUSIC_RATE / THEIR_RATE);
        break;
    case SOUND_DECIBELS:
        smooth(ear, SHAPE_BLACKMAN, step, 0.8f, 1, out);
        for (int i = 0; i < BINS; i++) out[i] = saturate((20 * log10f(out[i] + 1e-9f) + 100) / 70);
        break;
    case SOUND_FFT: smooth(ear, SHAPE_PLAIN, step, 0, 4, out); break;
    case SOUND_FFT_SMOOTHED: smooth(ear, SHAPE_PLAIN, step, 0.9f, 4, out); break;
    case SOUND_FFT_INTEGRATED: integrate(ear, step, 0.6f, 4, out); break;
    }
}

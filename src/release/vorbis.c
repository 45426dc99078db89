#include "release/vorbis.h"

#include "base/details.h"
#include <orrery/song.h>

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb/stb_vorbis.h>

// A file at a lower rate is resampled by a sinc, under a Hann window so many frames wide.
enum { TAPS = 32, PHASES = 1024 };

struct vorbis {
    stb_vorbis *file;
    int rate;
    int phase; // How far the next frame is past the middle of `recent`, out of MUSIC_RATE.
    int16_t recent[TAPS][2];
    float weights[PHASES][TAPS];
};

static void take_frame(vorbis *v) {
    memmove(v->recent, v->recent + 1, sizeof v->recent - sizeof *v->recent);
    memset(v->recent[TAPS - 1], 0, sizeof *v->recent);
    stb_vorbis_get_samples_short_interleaved(v->file, 2, v->recent[TAPS - 1], 2);
}

vorbis *vorbis_open(arena *memory, const void *bytes, int size) {
    vorbis *v = ARENA_NEW(memory, vorbis, 1);
    v->file = stb_vorbis_open_memory(bytes, size, NULL, NULL);
    if (!USES(RESAMPLING)) return v;
    v->rate = (int)stb_vorbis_get_info(v->file).sample_rate;
    for (int phase = 0; phase < PHASES; phase++)
        for (int tap = 0; tap < TAPS; tap++) {
            float x = PI * ((float)tap + 1 - TAPS / 2.0f - ((float)phase + 0.5f) / PHASES);
            v->weights[phase][tap] = sinf(x) / x * (0.5f + 0.5f * cosf(2 * x / TAPS));
        }
    for (int i = 0; i <= TAPS / 2; i++) take_frame(v);
    return v;
}

static void resample_frame(vorbis *v, int16_t *stereo) {
    const float *weights = v->weights[v->phase * PHASES / MUSIC_RATE];
    for (int side = 0; side < 2; side++) {
        float sum = 0;
        for (int tap = 0; tap < TAPS; tap++) sum += weights[tap] * (float)v->recent[tap][side];
        stereo[side] = (int16_t)clamp(rintf(sum), INT16_MIN, INT16_MAX);
    }
    v->phase += v->rate;
    if (v->phase >= MUSIC_RATE) v->phase -= MUSIC_RATE, take_frame(v);
}

void vorbis_read(vorbis *v, int16_t *stereo, int frames) {
    if (USES(RESAMPLING))
        for (int i = 0; i < frames; i++) resample_frame(v, stereo + 2 * i);
    else
        stb_vorbis_get_samples_short_interleaved(v->file, 2, stereo, 2 * frames);
}

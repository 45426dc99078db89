#include "kit/stand_in_beat.h"

#include <orrery/noise.h>

enum {
    BAR = STAND_IN_FRAMES / 2,
    BAR_SECONDS = BAR / MUSIC_RATE,
    BEAT = BAR / 4,
    SUM_MODULUS = 1024
};

// Two bars: the first is there to lead into the second.
void stand_in_beat(float stereo[2 * STAND_IN_FRAMES]) {
    static const float notes_hertz[] = {220, 330, 262, 392, 220, 440, 294, 330};

    float dulled = 0; // Shaders are tuned to music, which has little treble.
    for (int i = 0; i < 2 * BAR; i++) {
        float beat = (float)(i % BEAT) / MUSIC_RATE, half = (float)(i % (BEAT / 2)) / MUSIC_RATE;
        float kick = sinf(TAU * (55 * beat - 2 * expf(-40 * beat))) * expf(-7 * beat);
        float hiss = (2 * hash_unit((uint32_t)(i % BAR), 0) - 1) * expf(-14 * half);
        float note = (2 * fract(notes_hertz[i % BAR / (BEAT / 2)] * half) - 1) * expf(-5 * half);
        dulled = mix(dulled, 0.2f * hiss + 0.25f * note, 0.25f);
        stereo[2 * i] = stereo[2 * i + 1] = 0.5f * kick + dulled;
    }
}

void stand_in_hear(listener *ear, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]) {
    listener_hear(ear, view, BAR_SECONDS + fmod(seconds, BAR_SECONDS), out);
    if (view != SOUND_FFT_INTEGRATED) return;
    float before[SOUND_VIEW_SIZE], after[SOUND_VIEW_SIZE];
    listener_hear(ear, view, BAR_SECONDS, before);
    listener_hear(ear, view, 2 * BAR_SECONDS, after);
    for (int i = 0; i < SOUND_VIEW_SIZE; i++)
        out[i] = (float)fmod(out[i] + floor(seconds / BAR_SECONDS) * (after[i] - before[i]),
                             SUM_MODULUS);
}

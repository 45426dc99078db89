// One voice of the synthesiser: a recipe and a note in, blocks of stereo samples out.
// Oscillators and noise go through two filters, an envelope and a soft clip.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SYNTH_BLOCK = 48, // Frames between updates of pitch, envelopes and filters: a millisecond.
    SYNTH_MAX_UNISON = 7,
    SYNTH_OPEN_HZ = 20000, // A low-pass filter set here is off.
};

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_PULSE, WAVE_NOISE } synth_wave;

// docs/score.md gives each field's meaning, unit and range. A time of decay is the time to fall
// by 60 dB, and zero means never.
typedef struct {
    synth_wave wave;
    float width, pwm, pwm_rate, unison, detune, spread, sub;
    float fm, fm_ratio, fm_decay;
    float tone_decay, noise, noise_decay, noise_steps;
    float attack, decay, sustain, release, gate;
    float bend, bend_time, slide, glide_time, vibrato, vibrato_rate, vibrato_delay;
    float lowpass, resonance, highpass, track, sweep, sweep_time, wobble, wobble_rate;
    float drive, volume, pan;
    float reverb, echo, duck, pump; // These four are for the mixer.
} synth_recipe;

typedef struct {
    int pitch;           // As MIDI has it.
    float seconds;       // Its written length.
    float volume[2];     // At its start and at its end.
    float filter[2];     // Octaves added to the low-pass cutoff, likewise.
    uint8_t arpeggio[2]; // Semitones added on every second and third tick.
    float tick_seconds;
    bool legato; // The next note glides out of this one, so it is not released.
} synth_note;

typedef struct {
    float band, low;
} synth_filter;

typedef struct {
    const synth_recipe *recipe; // NULL once the voice has died away.
    synth_note note;
    float rate;
    int blocks, note_blocks; // Since the voice began, and since its latest glide.
    bool released, filtered;
    float pitch, envelope, gain;
    float bend, sweep, fm, tone, noise; // Each falls from the recipe's value toward zero.
    uint32_t phase[SYNTH_MAX_UNISON], fm_phase[SYNTH_MAX_UNISON], sub_phase, noise_phase, random;
    float detune[SYNTH_MAX_UNISON];
    synth_filter lowpass[2], highpass[2];
} synth_voice;

typedef struct {
    float side[2][SYNTH_BLOCK]; // Left, then right.
} synth_block;

// `seed` picks the noise and the phases of a unison. `rate` is in frames a second.
synth_voice synth_start(const synth_recipe *recipe, const synth_note *note, float rate,
                        uint32_t seed);

// Moves a sounding voice to another note with no new attack.
void synth_glide(synth_voice *v, const synth_note *note);

// Writes the next block. `level` may change between calls, and is smoothed.
void synth_render(synth_voice *v, float level, synth_block *out);

// Scales a block by a gain that moves evenly from one value to the other.
void synth_ramp(synth_block *block, float from, float to);

// Zero for values too small to hear, which would otherwise decay into slow denormals.
static inline float synth_flush(float x) { return (x + 1e-12f) - 1e-12f; }

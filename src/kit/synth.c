// The loops over a block have a fixed length and no branches, so that compilers vectorise them.
#include "kit/synth.h"

#include "base/details.h"
#include <orrery/noise.h>

#define TURN 4294967296.0f // A phase is a fraction of this, so that it wraps by itself.
#define SILENT 1e-3f       // 60 dB down.
#define LOWEST 2e-4f
#define HIGHEST 0.45f // The highest frequency of an oscillator or a filter, in cycles a frame.

enum { MIDDLE_C = 60, QUARTER_TURN = 1 << 30 };

// ---- Waves, each a function of a phase in [-1, 1) ----

static inline float centred(uint32_t phase) { return (float)(int32_t)phase * (2 / TURN); }
static inline float twice_positive(float x) { return x + fabsf(x); }

// sin(pi x), to within 4e-6.
static inline float sine(float x) {
    float a = PI * copysignf(0.5f - fabsf(fabsf(x) - 0.5f), x), s = a * a;
    return a * (1 + s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 362880)))));
}

// A bare jump or corner aliases. These are the waves after smoothing by a cubic B-spline four
// frames wide: Valimaki, Pekonen and Nam, "Perceptually informed synthesis of bandlimited classical
// waveforms using integrated polynomial interpolation" (2012). `frames` is half the period.
static inline float saw(float x, float frames) {
    float distance = (1 - fabsf(x)) * frames;
    float far = twice_positive(2 - distance), near = twice_positive(1 - distance);
    far *= far, near *= near;
    return x - copysignf((far * far - 4 * near * near) * (1.0f / (12 * 16)), x);
}

static inline float corner(float distance) {
    float far = twice_positive(2 - distance), near = twice_positive(1 - distance);
    return (far * far * far * far * far - 4 * near * near * near * near * near) *
           (1.0f / (120 * 32));
}

static inline float triangle(float x, float frames) {
    float rounding = corner(fabsf(x) * frames) - corner((1 - fabsf(x)) * frames);
    return 2 * fabsf(x) - 1 + rounding * (4 / frames);
}

// ---- Sources ----

static uint32_t phase_step(float cycles) { return (uint32_t)(fminf(cycles, HIGHEST) * TURN); }

static inline void add_panned(synth_block *restrict out, const float *restrict wave, float level,
                              float pan) {
    float left = level * sqrtf(1 - pan), right = level * sqrtf(1 + pan);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        out->side[0][i] += left * wave[i];
        out->side[1][i] += right * wave[i];
    }
}

// Chowning's frequency modulation, with the index held down so that no sideband folds over.
static void modulated_sine(synth_voice *v, int copy, float cycles, float *restrict wave) {
    float ratio = v->recipe->fm_ratio;
    float index = clamp((HIGHEST / cycles - 1) / ratio - 2, 0, v->fm);
    float depth = index * (TURN / 256 / TAU); // In 256ths, to leave room for many turns.
    uint32_t phase = v->phase[copy], step = phase_step(cycles);
    uint32_t fm_phase = v->fm_phase[copy], fm_step = phase_step(cycles * ratio);
    for (int i = 0; i < SYNTH_BLOCK; i++, phase += step, fm_phase += fm_step) {
        uint32_t shift = (uint32_t)(int32_t)(depth * sine(centred(fm_phase))) << 8;
        wave[i] = sine(centred(phase + shift));
    }
    v->fm_phase[copy] = fm_phase;
}

static void oscillate(synth_voice *v, int copy, float cycles, float width, float *restrict wave) {
    uint32_t phase = v->phase[copy], step = phase_step(cycles), lag = (uint32_t)(width * TURN);
    float frames = 0.5f / fminf(cycles, HIGHEST);
    synth_wave shape = v->recipe->wave;
    if (USES(TRIANGLE) && shape == WAVE_TRIANGLE)
        for (int i = 0; i < SYNTH_BLOCK; i++, phase += step)
            wave[i] = triangle(centred(phase + QUARTER_TURN), frames);
    else if (USES(SAW) && shape == WAVE_SAW)
        for (int i = 0; i < SYNTH_BLOCK; i++, phase += step) wave[i] = saw(centred(phase), frames);
    else if (USES(PULSE) && shape == WAVE_PULSE) // Two saws' difference has no DC at any width.
        for (int i = 0; i < SYNTH_BLOCK; i++, phase += step)
            wave[i] = 0.7f * (saw(centred(phase), frames) - saw(centred(phase + lag), frames));
    else if (USES(SINE))
        modulated_sine(v, copy, cycles, wave);
    v->phase[copy] += step * SYNTH_BLOCK;
}

// Where copy number `copy` stands in a unison, from -1 to 1.
static float unison_place(const synth_recipe *r, int copy) {
    return r->unison > 1 ? 2 * (float)copy / (r->unison - 1) - 1 : 0;
}

static void add_tone(synth_voice *v, float age, float cycles, synth_block *out) {
    const synth_recipe *r = v->recipe;
    float wave[SYNTH_BLOCK], level = v->tone / sqrtf(r->unison);
    float sway = r->pwm * sine(2 * fract(r->pwm_rate * age) - 1);
    float width = clamp(r->width + sway, 0.03f, 0.97f);
    for (int copy = 0; copy < (int)r->unison; copy++) {
        oscillate(v, copy, cycles * v->detune[copy], width, wave);
        // Every other pair swaps sides, or one side would be flat and the other sharp.
        int pair = min_int(copy, (int)r->unison - 1 - copy);
        add_panned(out, wave, level, (pair % 2 ? -r->spread : r->spread) * unison_place(r, copy));
    }
    if (!USES(SUB) || r->sub == 0) return;
    uint32_t phase = v->sub_phase, step = phase_step(cycles / 2);
    for (int i = 0; i < SYNTH_BLOCK; i++, phase += step) wave[i] = sine(centred(phase));
    v->sub_phase = phase;
    add_panned(out, wave, r->sub * v->tone, 0);
}

static void add_noise(synth_voice *v, synth_block *out) {
    for (int side = -1; side <= 1; side += 2) {
        float wave[SYNTH_BLOCK];
        for (int i = 0; i < SYNTH_BLOCK; i++) wave[i] = centred(hash_pcg(v->random++));
        add_panned(out, wave, 0.7f * v->noise, (float)side * v->recipe->spread);
    }
}

// A sound chip's noise: a random level that is held until the next step, so that it has a pitch.
// A frame in which the level changes gets the mean over that frame, which tames the aliasing.
static void add_stepped_noise(synth_voice *v, float cycles, synth_block *out) {
    uint32_t step = phase_step(fmaxf(cycles * v->recipe->noise_steps, LOWEST));
    float wave[SYNTH_BLOCK];
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        float before = centred(hash_pcg(v->random));
        v->noise_phase += step;
        v->random += v->noise_phase < step;
        float share = fminf((float)v->noise_phase / (float)step, 1);
        wave[i] = mix(before, centred(hash_pcg(v->random)), share);
    }
    add_panned(out, wave, v->noise, 0);
}

// ---- Shaping ----

// The state-variable filter of Zavalishin, "The Art of VA Filter Design", which stays stable
// however fast its cutoff moves.
typedef struct {
    float damping, keep, cross, feed;
} filter_tuning;

static filter_tuning filter_tune(float cycles, float resonance) {
    float g = tanf(PI * clamp(cycles, LOWEST, HIGHEST)), damping = 1.414f - 1.3f * resonance;
    float scale = 2 / (1 + g * (g + damping));
    return (filter_tuning){damping, scale - 1, g * scale, g * g * scale};
}

// Steps the two integrators. The filter's outputs are their means over the step.
static inline float filter_step(synth_filter *f, filter_tuning k, bool high, float in) {
    synth_filter before = *f;
    float error = in - before.low;
    f->band = k.keep * before.band + k.cross * error;
    f->low = before.low + k.cross * before.band + k.feed * error;
    float low = 0.5f * (before.low + f->low);
    return high ? in - low - 0.5f * k.damping * (before.band + f->band) : low;
}

static synth_filter filter_flush(synth_filter f) {
    return (synth_filter){synth_flush(f.band), synth_flush(f.low)};
}

// Each step of a filter waits for the one before, so several in one loop cost little more than one.
static void filter(synth_voice *v, float lowpass_hz, synth_block *block) {
    filter_tuning low = filter_tune(lowpass_hz / v->rate, v->recipe->resonance);
    filter_tuning high = {0};
    bool both = v->recipe->highpass > 0;
    if (both) high = filter_tune(v->recipe->highpass / v->rate, 0);
    synth_filter low_left = v->lowpass[0], low_right = v->lowpass[1];
    synth_filter high_left = v->highpass[0], high_right = v->highpass[1];
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        float left = filter_step(&low_left, low, false, block->side[0][i]);
        float right = filter_step(&low_right, low, false, block->side[1][i]);
        block->side[0][i] = both ? filter_step(&high_left, high, true, left) : left;
        block->side[1][i] = both ? filter_step(&high_right, high, true, right) : right;
    }
    v->lowpass[0] = filter_flush(low_left), v->lowpass[1] = filter_flush(low_right);
    v->highpass[0] = filter_flush(high_left), v->highpass[1] = filter_flush(high_right);
}

void synth_ramp(synth_block *block, float from, float to) {
    float slope = (to - from) / SYNTH_BLOCK;
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < SYNTH_BLOCK; i++) block->side[side][i] *= from + slope * (float)i;
}

// A soft clip that leaves full scale where it is.
static void overdrive(synth_block *block, float drive) {
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < SYNTH_BLOCK; i++) {
            float x = block->side[side][i];
            block->side[side][i] = x * sqrtf((1 + drive * drive) / (1 + drive * drive * x * x));
        }
}

// `value`, one block further into a fall of 60 dB in `seconds`.
static float fall(const synth_voice *v, float value, float seconds) {
    if (seconds == 0 || value == 0) return value;
    return synth_flush(value * expf(-6.908f * SYNTH_BLOCK / (seconds * v->rate)));
}

static float next_envelope(synth_voice *v, float age, float note_age) {
    const synth_recipe *r = v->recipe;
    // A sound that dies by itself, such as a drum or a bell, rings past its written length.
    if (r->sustain > 0 && !v->note.legato && note_age >= r->gate * v->note.seconds)
        v->released = true;
    if (v->released) return fall(v, v->envelope, r->release);
    if (age < r->attack) return smoothstep(0, r->attack, age + SYNTH_BLOCK / v->rate);
    return r->sustain + fall(v, v->envelope - r->sustain, r->decay);
}

static float current_pitch(const synth_voice *v, float age, float note_age) {
    const synth_recipe *r = v->recipe;
    float pitch = v->pitch + v->bend + r->slide * age;
    int tick = (int)(note_age / v->note.tick_seconds) % 3;
    if (tick) pitch += (float)v->note.arpeggio[tick - 1];
    float depth = r->vibrato / 100 * saturate((note_age - r->vibrato_delay) * 3);
    return clamp(pitch + depth * sine(2 * fract(r->vibrato_rate * age) - 1), 0, 135);
}

synth_voice synth_start(const synth_recipe *recipe, const synth_note *note, float rate,
                        uint32_t seed) {
    synth_voice v = {
        .recipe = recipe,
        .note = *note,
        .rate = rate,
        .pitch = (float)note->pitch,
        .bend = recipe->bend,
        .sweep = recipe->sweep,
        .fm = recipe->fm,
        .tone = recipe->wave == WAVE_NOISE ? 0 : 1,
        .noise = recipe->wave == WAVE_NOISE ? 1 : recipe->noise,
        .random = hash_pcg(seed),
    };
    for (int copy = 0; copy < (int)recipe->unison; copy++) {
        // Copies that began in step, or evenly apart, would swell together like a flanger.
        float place = unison_place(recipe, copy);
        v.detune[copy] = exp2f(recipe->detune / 1200 * place * (0.6f + 0.4f * fabsf(place)));
        if (recipe->unison > 1) v.phase[copy] = hash_pcg(v.random++);
    }
    return v;
}

void synth_glide(synth_voice *v, const synth_note *note) {
    v->note = *note;
    v->note_blocks = 0;
}

void synth_render(synth_voice *v, float level, synth_block *out) {
    const synth_recipe *r = v->recipe;
    float age = (float)v->blocks * SYNTH_BLOCK / v->rate;
    float note_age = (float)v->note_blocks * SYNTH_BLOCK / v->rate;
    float progress = saturate(note_age / v->note.seconds);

    *out = (synth_block){0};
    float hz = 440 * exp2f((current_pitch(v, age, note_age) - 69) / 12);
    if (v->tone > SILENT) add_tone(v, age, hz / v->rate, out);
    if (USES(STEPPED_NOISE) && v->noise > SILENT && r->noise_steps > 0)
        add_stepped_noise(v, hz / v->rate, out);
    if (USES(WHITE_NOISE) && v->noise > SILENT && r->noise_steps == 0) add_noise(v, out);

    float octaves = v->sweep + mix(v->note.filter[0], v->note.filter[1], progress) +
                    r->track * (v->pitch - MIDDLE_C) / 12;
    if (USES(WOBBLE)) octaves += r->wobble * sine(2 * fract(r->wobble_rate * age) - 1);
    if (r->lowpass < SYNTH_OPEN_HZ || r->highpass > 0 || octaves != 0 || v->filtered) {
        filter(v, r->lowpass * exp2f(octaves), out);
        v->filtered = true; // Leaving the filters out again would click.
    }

    float envelope = next_envelope(v, age, note_age);
    bool over = envelope < SILENT && (v->released || age >= r->attack);
    synth_ramp(out, v->envelope, over ? 0 : envelope);
    if (r->drive > 0) overdrive(out, r->drive);
    float gain = level * r->volume * mix(v->note.volume[0], v->note.volume[1], progress);
    synth_ramp(out, v->blocks ? v->gain : gain, gain);

    v->envelope = envelope;
    v->gain = gain;
    v->pitch = (float)v->note.pitch + fall(v, v->pitch - (float)v->note.pitch, r->glide_time);
    v->bend = fall(v, v->bend, r->bend_time);
    v->sweep = fall(v, v->sweep, r->sweep_time);
    if (USES(SINE)) v->fm = fall(v, v->fm, r->fm_decay);
    v->tone = fall(v, v->tone, r->tone_decay);
    v->noise = fall(v, v->noise, r->noise_decay);
    v->blocks++, v->note_blocks++;
    if (over) v->recipe = NULL;
}

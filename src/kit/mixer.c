// The mixer works in fixed blocks.
#include "kit/mixer.h"

#include "base/details.h"
#include "kit/limiter.h"
#include "kit/sends.h"
#include <orrery/maths.h>
#include <string.h>

enum { MAX_VOICES = 96, HUSH_BLOCKS = 30 };
enum { BUS_DRY, BUS_ECHO, BUS_REVERB, BUS_COUNT };

#define BLOCK_SECONDS ((float)SYNTH_BLOCK / MUSIC_RATE)
#define DUCK_SECONDS 0.26f // For ducked instruments to come back.
#define DUCK_SMOOTHING 0.3f
#define ECHO_INTO_REVERB 0.3f
#define DC_CUT (TAU * 12 / MUSIC_RATE)

typedef struct {
    synth_voice synth;
    int channel; // Until a later note takes it; then -1.
    int offset;  // Its blocks begin this many frames into the mixer's, so onsets are exact.
} voice;

// All that a hush clears.
typedef struct {
    voice voices[MAX_VOICES];
    float bus[BUS_COUNT][2][2 * SYNTH_BLOCK]; // This block, and what spills into the next.
    echo echo;
    reverb reverb;
    float dc[2];
    float pump, pump_age, duck;
} sound;

struct mixer {
    const score_events *events;
    int next_event, next_hush;
    int64_t block;
    sound sound;
    limiter limiter;
};

static int64_t event_frame(const score_event *event) {
    return llround(event->seconds * MUSIC_RATE);
}

static voice *quietest_voice(sound *s) {
    voice *best = s->voices;
    for (voice *v = s->voices; v < s->voices + MAX_VOICES; v++) {
        if (!v->synth.recipe) return v;
        if (v->channel < 0 && (best->channel >= 0 || v->synth.envelope < best->synth.envelope))
            best = v;
    }
    return best;
}

static void start_note(mixer *m, const score_event *event) {
    sound *s = &m->sound;
    for (voice *v = s->voices; v < s->voices + MAX_VOICES; v++) {
        if (!v->synth.recipe || v->channel != event->channel) continue;
        if (event->kind == STEP_GLIDE) {
            synth_glide(&v->synth, &event->note);
            return;
        }
        v->synth.released = true;
        v->channel = -1;
    }
    const synth_recipe *recipe = &m->events->source->instruments[event->instrument].recipe;
    uint32_t seed = (uint32_t)(event->tick * SCORE_MAX_CHANNELS + event->channel);
    *quietest_voice(s) = (voice){synth_start(recipe, &event->note, MUSIC_RATE, seed),
                                 event->channel, (int)(event_frame(event) % SYNTH_BLOCK)};
    if (recipe->pump > 0) s->pump = recipe->pump * saturate(event->note.volume[0]), s->pump_age = 0;
}

static void start_events(mixer *m) {
    for (; m->next_event < m->events->event_count; m->next_event++) {
        const score_event *event = &m->events->events[m->next_event];
        if (event_frame(event) / SYNTH_BLOCK > m->block) break;
        if (USES(HUSH) && event->kind == STEP_HUSH)
            memset(&m->sound, 0, sizeof m->sound);
        else
            start_note(m, event);
    }
}

// The sound fades over the last blocks before a hush, so the silence begins on time with no click.
static float blocks_to_hush(mixer *m) {
    const score_events *all = m->events;
    while (m->next_hush < all->event_count &&
           (m->next_hush < m->next_event || all->events[m->next_hush].kind != STEP_HUSH))
        m->next_hush++;
    if (m->next_hush == all->event_count) return HUSH_BLOCKS + 1;
    int64_t blocks = event_frame(&all->events[m->next_hush]) / SYNTH_BLOCK - m->block;
    return (float)blocks;
}

static void add_scaled(float *restrict sum, const float *restrict samples, float level) {
    for (int i = 0; i < SYNTH_BLOCK; i++) sum[i] += level * samples[i];
}

static void play_voices(sound *s) {
    float duck = s->pump * (1 - smoothstep(0, DUCK_SECONDS, s->pump_age));
    s->duck = synth_flush(mix(s->duck, duck, DUCK_SMOOTHING));
    s->pump_age += BLOCK_SECONDS;
    for (voice *v = s->voices; v < s->voices + MAX_VOICES; v++) {
        const synth_recipe *r = v->synth.recipe;
        if (!r) continue;
        synth_block block;
        synth_render(&v->synth, 1 - r->duck * s->duck, &block);
        const float sends[BUS_COUNT] = {1, r->echo, r->reverb};
        for (int side = 0; side < 2; side++) {
            float level = sqrtf(side ? 1 + r->pan : 1 - r->pan);
            for (int bus = 0; bus < BUS_COUNT; bus++)
                if (sends[bus] > 0)
                    add_scaled(&s->bus[bus][side][v->offset], block.side[side], level * sends[bus]);
        }
    }
}

static synth_block take_bus(sound *s, int bus) {
    synth_block block;
    for (int side = 0; side < 2; side++) {
        float *samples = s->bus[bus][side];
        memcpy(block.side[side], samples, sizeof block.side[side]);
        memcpy(samples, samples + SYNTH_BLOCK, sizeof block.side[side]);
        memset(samples + SYNTH_BLOCK, 0, sizeof block.side[side]);
    }
    return block;
}

static synth_block mix_block(void *user) {
    mixer *m = user;
    const score *source = m->events->source;
    sound *s = &m->sound;
    start_events(m);
    play_voices(s);

    synth_block out = take_bus(s, BUS_DRY);
    synth_block echoes = take_bus(s, BUS_ECHO), hall = take_bus(s, BUS_REVERB);
    echo_run(&s->echo, source->echo_beats * 60 / source->tempo, source->echo_feedback, &echoes);
    for (int side = 0; side < 2; side++)
        add_scaled(hall.side[side], echoes.side[side], ECHO_INTO_REVERB);
    reverb_run(&s->reverb, source->reverb_time, &hall);

    float hush = USES(HUSH) ? blocks_to_hush(m) : 0;
    float from = smoothstep(0, HUSH_BLOCKS, hush), to = smoothstep(0, HUSH_BLOCKS, hush - 1);
    for (int i = 0; i < SYNTH_BLOCK; i++)
        for (int side = 0; side < 2; side++) {
            float x = out.side[side][i] + echoes.side[side][i] + hall.side[side][i] - s->dc[side];
            s->dc[side] += DC_CUT * x;
            out.side[side][i] = x * source->gain;
            if (USES(HUSH)) out.side[side][i] *= mix(from, to, (float)i / SYNTH_BLOCK);
        }
    // Rounding would otherwise hold the filter a hair away from zero for ever.
    for (int side = 0; side < 2; side++)
        if (fabsf(s->dc[side]) < 1e-12f) s->dc[side] = 0;
    m->block++;
    return out;
}

mixer *mixer_create(arena *memory, const score_events *events) {
    mixer *m = ARENA_NEW(memory, mixer, 1);
    m->events = events;
    m->limiter = limiter_start(mix_block, m);
    return m;
}

void mixer_render(mixer *m, float *stereo, int frames) {
    limiter_render(&m->limiter, stereo, frames);
}

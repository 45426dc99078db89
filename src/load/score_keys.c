// The keys of a score's settings and instruments, with their defaults and ranges.
#include "load/score_parser.h"

#include "load/suggest.h"
#include <math.h>
#include <string.h>
#include <strings.h>

enum { MIDDLE_C = 60, MOST_KEYS = 64 };

typedef struct {
    const char *name;
    size_t offset; // Of a float.
    float initial, low, high;
    bool whole;
} number_key;

#define SETTING(field) #field, offsetof(score, field)
#define RECIPE(field) #field, offsetof(synth_recipe, field)

static const number_key settings[] = {
    {SETTING(tempo), 125, SCORE_SLOWEST_TEMPO, SCORE_FASTEST_TEMPO, false},
    {SETTING(rows_per_beat), 4, 1, 12, true},
    {SETTING(beats_per_bar), 4, 1, 32, true},
    {SETTING(gain), 1, 0, 16, false},
    {SETTING(reverb_time), 2.5f, 0.1f, 20, false},
    {SETTING(echo_beats), 0.75f, 0.05f, 4, false},
    {SETTING(echo_feedback), 0.4f, 0, 0.9f, false},
};

static const number_key recipe_keys[] = {
    {RECIPE(width), 0.5f, 0.05f, 0.95f, false},
    {RECIPE(pwm), 0, 0, 0.45f, false},
    {RECIPE(pwm_rate), 0.7f, 0, 50, false},
    {RECIPE(unison), 1, 1, SYNTH_MAX_UNISON, true},
    {RECIPE(detune), 12, 0, 2400, false},
    {RECIPE(spread), 0.7f, 0, 1, false},
    {RECIPE(sub), 0, 0, 4, false},
    {RECIPE(fm), 0, 0, 20, false},
    {RECIPE(fm_ratio), 1, 0.1f, 20, false},
    {RECIPE(fm_decay), 0, 0, 60, false},
    {RECIPE(tone_decay), 0, 0, 60, false},
    {RECIPE(noise), 0, 0, 8, false},
    {RECIPE(noise_decay), 0, 0, 60, false},
    {RECIPE(noise_steps), 0, 0, 256, false},
    {RECIPE(attack), 0.002f, 0.001f, 30, false},
    {RECIPE(decay), 0, 0, 60, false},
    {RECIPE(sustain), 0, 0, 1, false},
    {RECIPE(release), 0.08f, 0.01f, 30, false},
    {RECIPE(gate), 1, 0.05f, 1, false},
    {RECIPE(bend), 0, -96, 96, false},
    {RECIPE(bend_time), 0.15f, 0.001f, 60, false},
    {RECIPE(slide), 0, -96, 96, false},
    {RECIPE(glide_time), 0.15f, 0.001f, 30, false},
    {RECIPE(vibrato), 0, 0, 1200, false},
    {RECIPE(vibrato_rate), 5.5f, 0, 50, false},
    {RECIPE(vibrato_delay), 0.2f, 0, 30, false},
    {RECIPE(lowpass), SYNTH_OPEN_HZ, 20, SYNTH_OPEN_HZ, false},
    {RECIPE(resonance), 0, 0, 1, false},
    {RECIPE(highpass), 0, 0, SYNTH_OPEN_HZ, false},
    {RECIPE(track), 0, 0, 2, false},
    {RECIPE(sweep), 0, -10, 10, false},
    {RECIPE(sweep_time), 0.5f, 0.001f, 60, false},
    {RECIPE(wobble), 0, 0, 5, false},
    {RECIPE(wobble_rate), 0.2f, 0, 50, false},
    {RECIPE(drive), 0, 0, 20, false},
    {RECIPE(volume), 0.3f, 0, 4, false},
    {RECIPE(pan), 0, -1, 1, false},
    {RECIPE(reverb), 0, 0, 2, false},
    {RECIPE(echo), 0, 0, 2, false},
    {RECIPE(duck), 0, 0, 1, false},
    {RECIPE(pump), 0, 0, 1, false},
};

int score_name_index(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (strcasecmp(name, names[i]) == 0) return i;
    return -1;
}

int score_name_find(score_parser *p, const char *kind, const char *name, const char *const *names,
                    int count, place at) {
    int index = score_name_index(name, names, count);
    if (index < 0) {
        error_write(p->err, at, "no %s \"%.64s\"", kind, name);
        error_suggest(p->err, name, names, count);
    }
    return index;
}

bool score_number(score_parser *p, const char *text, const char *what, float low, float high,
                  place at, float *number) {
    double value = 0;
    if (!number_parse(text, what, at, &value, p->err)) return false;
    if (fabs(value) > 1e9 || (float)value < low || (float)value > high)
        return FAIL_AT(p->err, at, "%s is %g; keep it from %g to %g", what, value, low, high);
    *number = (float)value;
    return true;
}

static bool check_whole(score_parser *p, float value, const char *what, place at) {
    return value == floorf(value) ||
           FAIL_AT(p->err, at, "%s is %g; make it a whole number", what, value);
}

bool score_integer(score_parser *p, const char *text, const char *what, int low, int high, place at,
                   int *number) {
    float value = 0;
    if (!score_number(p, text, what, (float)low, (float)high, at, &value)) return false;
    *number = (int)value;
    return check_whole(p, value, what, at);
}

static float *field_of(void *owner, const number_key *key) {
    return (float *)((char *)owner + key->offset);
}

static void set_defaults(void *owner, const number_key *keys, int count) {
    for (int i = 0; i < count; i++) *field_of(owner, &keys[i]) = keys[i].initial;
}

// `others` are the keys that the caller has dealt with, ended by NULL; they may be suggested.
static bool read_number_key(score_parser *p, const score_word *w, const char *kind, void *owner,
                            const number_key *keys, int count, const char *const *others) {
    const char *names[MOST_KEYS];
    int named = 0;
    for (; named < count; named++) names[named] = keys[named].name;
    while (*others) names[named++] = *others++;
    int index = score_name_find(p, kind, w->key, names, named, w->at);
    if (index < 0) return false;
    const number_key *key = &keys[index];
    float *field = field_of(owner, key);
    return score_number(p, w->value, key->name, key->low, key->high, w->at, field) &&
           (!key->whole || check_whole(p, *field, key->name, w->at));
}

score score_defaults(void) {
    score song = {.title = ""};
    set_defaults(&song, settings, COUNT_OF(settings));
    return song;
}

bool score_is_setting(const char *key) {
    for (int i = 0; i < COUNT_OF(settings); i++)
        if (strcasecmp(key, settings[i].name) == 0) return true;
    return strcasecmp(key, "title") == 0;
}

bool score_read_setting(score_parser *p, const score_statement *line) {
    enum { MOST_TITLE_WORDS = 32 };
    const score_word *first = line->items;
    if (score_name_index(first->key, p->setting_names.items, p->setting_names.count) >= 0)
        return FAIL_AT(p->err, first->at, "%s is set twice; remove one%s", first->key,
                       strcasecmp(first->key, "tempo") ? "" : ", or put it among a line's steps");
    *LIST_PUSH(p->memory, p->setting_names) = first->key;
    if (strcasecmp(first->key, "title") == 0) {
        p->song->title = first->value;
        for (int i = 1; i < line->count; i++) {
            if (first[i].key || i == MOST_TITLE_WORDS)
                return FAIL_AT(p->err, first->at, "the title runs on; put it in double quotes");
            p->song->title = arena_format(p->memory, "%s %s", p->song->title, first[i].value);
        }
        return true;
    }
    if (!read_number_key(p, first, "setting", p->song, settings, COUNT_OF(settings),
                         (const char *[]){"title", NULL}))
        return false;
    if (line->count > 1)
        return FAIL_AT(p->err, first[1].at, "\"%.64s\" follows the value of %s; %s",
                       first[1].key ? first[1].key : first[1].value, first->key,
                       "give each setting a line of its own");
    return SCORE_TICKS_PER_BEAT % (int)p->song->rows_per_beat == 0 ||
           FAIL_AT(p->err, first->at, "rows_per_beat is %g; choose from 1, 2, 3, 4, 6, 8, 12",
                   p->song->rows_per_beat);
}

static bool read_recipe_key(score_parser *p, const score_word *w, bool first,
                            score_instrument *out) {
    static const char *const waves[] = {"sine", "triangle", "saw", "pulse", "noise"};
    if (!w->key)
        return FAIL_AT(p->err, w->at, "\"%.64s\" stands alone; write key=value, such as wave=saw",
                       w->value);
    if (strcasecmp(w->key, "note") == 0)
        return score_read_pitch(p, w->value, w->at, &out->hit_pitch);
    if (strcasecmp(w->key, "wave") == 0) {
        int wave = score_name_find(p, "wave", w->value, waves, COUNT_OF(waves), w->at);
        if (wave >= 0) out->recipe.wave = (synth_wave)wave;
        return wave >= 0;
    }
    if (strcasecmp(w->key, "like") == 0) {
        if (!first) return FAIL_AT(p->err, w->at, "like= replaces every key; put it first");
        int model = score_name_find(p, "earlier instrument", w->value, p->instrument_names.items,
                                    p->instruments.count, w->at);
        if (model >= 0) *out = p->instruments.items[model];
        return model >= 0;
    }
    return read_number_key(p, w, "instrument key", &out->recipe, recipe_keys, COUNT_OF(recipe_keys),
                           (const char *[]){"wave", "note", "like", NULL});
}

bool score_read_recipe(score_parser *p, const score_word *words, int count, score_instrument *out) {
    *out = (score_instrument){.hit_pitch = MIDDLE_C};
    set_defaults(&out->recipe, recipe_keys, COUNT_OF(recipe_keys));
    for (int i = 0; i < count; i++)
        if (!read_recipe_key(p, &words[i], i == 0, out)) return false;
    // With no decay, a note stays at full level for as long as it is written.
    if (out->recipe.decay == 0 && out->recipe.sustain == 0) out->recipe.sustain = 1;
    return true;
}

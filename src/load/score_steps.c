// The steps of a phrase or of a pattern's line: notes, chords, drum grids, phrases and effects.
#include "load/score_parser.h"

#include "load/suggest.h"
#include <ctype.h>
#include <orrery/maths.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_STEPS = 1 << 19, MAX_TRANSPOSE = 96, MAX_ARPEGGIO = 15 };
enum { EFFECT_STEP, EFFECT_VOLUME, EFFECT_FILTER, EFFECT_ARP, EFFECT_ROLL, EFFECT_TEMPO };

#define GRID_SIGNS "xXoO.-!"
#define SOFT_HIT 0.5f
#define LOUDEST 2
#define WIDEST_FILTER 10

typedef struct {
    score_parser *parser;
    score_phrase *out;
    score_step style; // The length and the effects in force.
} stepping;

// Ends `text` at its last `sign`, and gives what followed, or NULL.
static char *cut_at(char *text, char sign) {
    char *found = strrchr(text, sign);
    if (found) *found++ = '\0';
    return found;
}

static char *copy_of(score_parser *p, const char *text) {
    return arena_string(p->memory, text, strlen(text));
}

// C4, F#3 and Bb2, or C-4 as trackers have it. The pitch may be out of range.
static bool spells_note(const char *text, int *pitch) {
    static const char scale[] = "c.d.ef.g.a.b";
    const char *letter =
        isalpha((unsigned char)*text) ? strchr(scale, tolower((unsigned char)*text)) : NULL;
    if (!letter) return false;
    int sign = tolower((unsigned char)*++text), accidental = (sign == '#') - (sign == 'b');
    if (accidental || sign == '-') text++;
    size_t digits = strspn(text, "0123456789");
    if (digits < 1 || digits > 2 || text[digits]) return false;
    *pitch = 12 * ((int)strtol(text, NULL, 10) + 1) + (int)(letter - scale) + accidental;
    return true;
}

static bool is_grid(const char *text) { return *text && !text[strspn(text, GRID_SIGNS)]; }
static bool in_range(int pitch) {
    return pitch >= SCORE_LOWEST_PITCH && pitch <= SCORE_HIGHEST_PITCH;
}

bool score_reads_as_step(const char *name) {
    int pitch = 0;
    return is_grid(name) || spells_note(name, &pitch);
}

bool score_read_pitch(score_parser *p, const char *text, place at, int *pitch) {
    if (!spells_note(text, pitch))
        return FAIL_AT(p->err, at, "\"%.64s\" is not a note; write one such as C4, F#3 or Bb2",
                       text);
    return in_range(*pitch) ||
           FAIL_AT(p->err, at, "the note %s is out of range; keep it from C0 to B8", text);
}

bool score_check_transposed(score_parser *p, const score_step *step, int semitones,
                            const score_word *w) {
    for (int i = 0; i < SCORE_MAX_CHORD && step->pitches[i]; i++)
        if (!in_range(step->pitches[i] + semitones))
            return FAIL_AT(p->err, w->at, "\"%.64s\" takes a note out of range; %s", w->value,
                           "transpose it less, to stay from C0 to B8");
    return true;
}

static bool cut_times(score_parser *p, char *text, place at, int *times) {
    const char *count = cut_at(text, '*');
    *times = 1;
    return !count ||
           score_integer(p, count, "the count after *", 1, SCORE_MAX_PATTERN_ROWS, at, times);
}

bool score_read_reference(score_parser *p, const score_word *w, score_reference *out) {
    *out = (score_reference){.name = copy_of(p, w->value)};
    if (!cut_times(p, out->name, w->at, &out->times)) return false;
    char *shift = strpbrk(out->name, "+-");
    if (!shift) return true;
    bool ok = score_integer(p, shift, "the transposition", -MAX_TRANSPOSE, MAX_TRANSPOSE, w->at,
                            &out->transpose);
    *shift = '\0';
    return ok;
}

static bool add_rows(stepping *s, int rows, place at) {
    s->out->rows += rows;
    return s->out->rows <= SCORE_MAX_PATTERN_ROWS ||
           FAIL_AT(s->parser->err, at, "this runs past the limit of %d rows; split it up",
                   SCORE_MAX_PATTERN_ROWS);
}

static bool add_step(stepping *s, score_step step, place at) {
    // A change of tempo takes no rows, so the limit on rows would not bound a run of them.
    int count = s->out->steps.count;
    if (step.kind == STEP_TEMPO && count && s->out->steps.items[count - 1].kind == STEP_TEMPO)
        s->out->steps.count--;
    if (++s->parser->total_steps > MAX_STEPS)
        return FAIL_AT(s->parser->err, at, "the score is over the limit of %d steps; %s", MAX_STEPS,
                       "let short lines repeat, and patterns return in the order");
    *LIST_PUSH(s->parser->memory, s->out->steps) = step;
    return add_rows(s, step.rows, at);
}

static bool add_sign(stepping *s, int sign, score_step step, place at) {
    if (sign == '-') {
        score_step *last = s->out->steps.count ? &s->out->steps.items[s->out->steps.count - 1] : 0;
        if (!last || last->kind == STEP_TEMPO)
            return FAIL_AT(s->parser->err, at, "a - has no note just before it to hold; %s",
                           "write . for a rest");
        last->rows += step.rows;
        return add_rows(s, step.rows, at);
    }
    step.kind = sign == '.' ? STEP_REST : sign == '!' ? STEP_HUSH : STEP_HIT;
    if (sign == 'o') step.volume[0] *= SOFT_HIT, step.volume[1] *= SOFT_HIT;
    return add_step(s, step, at);
}

static bool read_chord(score_parser *p, char *text, place at, score_step *step) {
    step->kind = *text == '~' ? STEP_GLIDE : STEP_NOTES;
    text += *text == '~';
    for (int i = 0, pitch = 0; text; i++) {
        if (i == SCORE_MAX_CHORD)
            return FAIL_AT(p->err, at,
                           "a chord is over the limit of %d notes; share it between two lines",
                           SCORE_MAX_CHORD);
        if (!score_read_pitch(p, strsep(&text, "+"), at, &pitch)) return false;
        step->pitches[i] = (uint8_t)pitch;
    }
    return true;
}

// BODY:ROWS*TIMES, where the body is a chord or a grid.
static bool read_plain(stepping *s, const score_word *w) {
    score_parser *p = s->parser;
    score_step step = s->style;
    char *body = copy_of(p, w->value);
    int times = 1;
    if (!cut_times(p, body, w->at, &times)) return false;
    const char *rows = cut_at(body, ':');
    if (rows &&
        !score_integer(p, rows, "the length in rows", 1, SCORE_MAX_PATTERN_ROWS, w->at, &step.rows))
        return false;
    bool grid = is_grid(body);
    if (!grid && !read_chord(p, body, w->at, &step)) return false;
    for (int i = 0; i < times; i++) {
        if (!grid && !add_step(s, step, w->at)) return false;
        for (const char *sign = body; grid && *sign; sign++)
            if (!add_sign(s, tolower((unsigned char)*sign), step, w->at)) return false;
    }
    return true;
}

// The line's volume and filter combine with the phrase's own. Its other effects fill in.
static bool read_phrase(stepping *s, const score_word *w, const score_phrase *phrase) {
    score_reference use;
    if (strchr(w->value, ':'))
        return FAIL_AT(s->parser->err, w->at, "\"%.64s\" gives a phrase a length; %s", w->value,
                       "use * to repeat it");
    if (!score_read_reference(s->parser, w, &use)) return false;
    for (int i = 0; i < use.times * phrase->steps.count; i++) {
        score_step step = phrase->steps.items[i % phrase->steps.count];
        if (!score_check_transposed(s->parser, &step, use.transpose, w)) return false;
        for (int k = 0; k < SCORE_MAX_CHORD && step.pitches[k]; k++)
            step.pitches[k] = (uint8_t)(step.pitches[k] + use.transpose);
        for (int k = 0; k < 2; k++) {
            step.volume[k] = fminf(step.volume[k] * s->style.volume[k], LOUDEST);
            step.filter[k] =
                clamp(step.filter[k] + s->style.filter[k], -WIDEST_FILTER, WIDEST_FILTER);
        }
        if (!step.arpeggio[0] && !step.arpeggio[1]) memcpy(step.arpeggio, s->style.arpeggio, 2);
        if (!step.roll) step.roll = s->style.roll;
        if (!add_step(s, step, w->at)) return false;
    }
    return true;
}

// A number, or FROM..TO.
static bool read_ramp(score_parser *p, const score_word *w, float low, float high, float ends[2]) {
    char *from = copy_of(p, w->value), *dots = strstr(from, "..");
    if (dots) *dots = '\0';
    return score_number(p, from, w->key, low, high, w->at, &ends[0]) &&
           score_number(p, dots ? dots + 2 : from, w->key, low, high, w->at, &ends[1]);
}

static bool read_arpeggio(score_parser *p, const score_word *w, uint8_t semitones[2]) {
    char *first = copy_of(p, w->value), *second = cut_at(first, ',');
    if (!second && strcmp(first, "0") != 0)
        return FAIL_AT(p->err, w->at, "arp is \"%.64s\"; write two intervals, as in arp=3,7, or 0",
                       first);
    for (int i = 0, interval = 0; i < 2; i++) {
        if (!score_integer(p, i && second ? second : first, "an interval of arp", 0, MAX_ARPEGGIO,
                           w->at, &interval))
            return false;
        semitones[i] = (uint8_t)interval;
    }
    return true;
}

static bool read_roll(score_parser *p, const score_word *w, uint8_t *roll) {
    int ticks = score_row_ticks(p->song), strikes = 0;
    if (!score_integer(p, w->value, "roll", 0, ticks, w->at, &strikes)) return false;
    *roll = (uint8_t)strikes;
    return !strikes || ticks % strikes == 0 ||
           FAIL_AT(p->err, w->at, "roll is %d; choose a number that divides a row's %d ticks",
                   strikes, ticks);
}

static bool read_effect(stepping *s, const score_word *w) {
    static const char *const effects[] = {"step", "volume", "filter", "arp", "roll", "tempo"};
    score_parser *p = s->parser;
    score_step *style = &s->style, change = {.kind = STEP_TEMPO};
    switch (score_name_find(p, "effect", w->key, effects, COUNT_OF(effects), w->at)) {
    case EFFECT_STEP:
        return score_integer(p, w->value, "step", 1, SCORE_MAX_PATTERN_ROWS, w->at, &style->rows);
    case EFFECT_VOLUME: return read_ramp(p, w, 0, LOUDEST, style->volume);
    case EFFECT_FILTER: return read_ramp(p, w, -WIDEST_FILTER, WIDEST_FILTER, style->filter);
    case EFFECT_ARP: return read_arpeggio(p, w, style->arpeggio);
    case EFFECT_ROLL: return read_roll(p, w, &style->roll);
    case EFFECT_TEMPO:
        return score_number(p, w->value, "tempo", SCORE_SLOWEST_TEMPO, SCORE_FASTEST_TEMPO, w->at,
                            &change.tempo) &&
               add_step(s, change, w->at);
    default: return false;
    }
}

static bool check_bar_line(const stepping *s, place at) {
    const score *song = s->parser->song;
    int bar = (int)(song->rows_per_beat * song->beats_per_bar), rows = s->out->rows;
    return rows % bar == 0 ||
           FAIL_AT(s->parser->err, at, "a | comes after %d rows, but a bar has %d; %s", rows, bar,
                   "recount the steps before it");
}

static bool read_word(stepping *s, const score_word *w) {
    score_parser *p = s->parser;
    if (w->key) return read_effect(s, w);
    if (strcmp(w->value, "|") == 0) return check_bar_line(s, w->at);

    char *name = arena_string(p->memory, w->value, strcspn(w->value, "+-*:"));
    int phrase = score_name_index(name, p->phrase_names.items, p->phrases.count);
    if (phrase >= 0) return read_phrase(s, w, &p->phrases.items[phrase]);
    // Anything as short as a note, or with a note's signs, gets the advice on notes.
    if (strlen(name) <= 2 || score_reads_as_step(name) || strpbrk(name, "#~") || !p->phrases.count)
        return read_plain(s, w);
    error_write(p->err, w->at, "\"%.64s\" is no note, drum grid or earlier phrase", name);
    error_suggest(p->err, name, p->phrase_names.items, p->phrases.count);
    return false;
}

bool score_read_steps(score_parser *p, const score_word *words, int count, score_phrase *out) {
    stepping s = {p, out, {.rows = 1, .volume = {1, 1}}};
    *out = (score_phrase){0};
    for (int i = 0; i < count; i++)
        if (!read_word(&s, &words[i])) return false;
    // The word before the steps is the statement's own, so there always is one.
    place end = words[count - 1].at;
    if (!out->rows) return FAIL_AT(p->err, end, "there are no steps; add some, such as C4 or x...");
    return out->steps.items[out->steps.count - 1].kind != STEP_TEMPO ||
           FAIL_AT(p->err, end, "no step follows tempo=; put it before the step that it changes");
}

// A score's statements. They are read kind by kind, so their order in the file hardly matters.
#include "load/score_read.h"

#include "load/score_parser.h"
#include "load/suggest.h"
#include <assert.h>
#include <ctype.h>
#include <orrery/maths.h>
#include <string.h>
#include <strings.h>

enum { MAX_ROWS = 250000, MAX_NOTES = 1000000, LONGEST_NAME = 32, DEFAULT_BARS = 4 };

// In the order of reading. A pattern's lines are read with it.
typedef enum { SETTING, INSTRUMENT, PHRASE, PATTERN, ORDER, LINE } statement_kind;

typedef struct {
    statement_kind kind;
    score_statement words;
} statement;

typedef LIST(statement) statement_list;

// ---- From lines to statements ----

static bool classify(score_parser *p, const word *first, place at, statement_kind *kind) {
    static const char *const keywords[] = {"instrument", "phrase", "pattern", "order"};
    const char *text = first->key ? first->key : first->value;
    int keyword = score_name_index(text, keywords, COUNT_OF(keywords));
    if (first->key && keyword >= 0)
        return FAIL_AT(p->err, at, "%s is not a setting; leave out the =", text);
    *kind = first->key ? SETTING : keyword >= 0 ? (statement_kind)(INSTRUMENT + keyword) : LINE;
    if (*kind != LINE || isdigit((unsigned char)*text)) return true;

    if (score_is_setting(text))
        return FAIL_AT(p->err, at, "%s is a setting; write %s = VALUE", text, text);
    if (score_reads_as_step(text))
        return FAIL_AT(p->err, at, "this line begins with a step; begin it with %s",
                       "CHANNEL INSTRUMENT, or with | to continue the line above");
    error_write(p->err, at, "\"%.64s\" is neither a keyword nor the number of a channel", text);
    error_suggest(p->err, text, keywords, COUNT_OF(keywords));
    return false;
}

static bool continues(const statement *previous, const word *first) {
    if (first->key) return previous->kind == INSTRUMENT && !score_is_setting(first->key);
    return strcmp(first->value, "|") == 0 && (previous->kind == PHRASE || previous->kind == LINE);
}

static bool split_statements(score_parser *p, char *text, const char *path, statement_list *all) {
    place at = {path, 1};
    for (const char *line; (line = line_next(&text)); at.line++) {
        word_list words;
        if (!words_split(p->memory, line, at, &words, p->err)) return false;
        if (!words.count) continue;
        if (!all->count || !continues(&all->items[all->count - 1], words.items)) {
            statement *next = LIST_PUSH(p->memory, *all);
            if (!classify(p, words.items, at, &next->kind)) return false;
        }
        score_statement *current = &all->items[all->count - 1].words;
        for (const word *w = words.items; w < words.items + words.count; w++)
            *LIST_PUSH(p->memory, *current) = (score_word){w->key, w->value, at};
    }
    return true;
}

// ---- Instruments, phrases and patterns ----

static bool is_name(const char *text) {
    for (const char *c = text; *c; c++)
        if (!isalnum((unsigned char)*c) && *c != '_' && (unsigned char)*c < 128) return false;
    return *text && strlen(text) <= LONGEST_NAME;
}

// Takes the name from `KEYWORD NAME ...`.
static bool declare(score_parser *p, const score_statement *s, const char *kind,
                    score_names *names) {
    place at = s->items->at;
    if (s->count < 2 || s->items[1].key)
        return FAIL_AT(p->err, at, "this %s has no name; write %s NAME", kind, kind);
    const char *name = s->items[1].value;
    if (!is_name(name))
        return FAIL_AT(p->err, at, "\"%.64s\" cannot be a name; use up to %d letters, digits and _",
                       name, LONGEST_NAME);
    if (score_name_index(name, names->items, names->count) >= 0)
        return FAIL_AT(p->err, at, "the %s \"%s\" is defined twice; rename one", kind, name);
    if (names->count == SCORE_MAX_NAMES)
        return FAIL_AT(p->err, at, "this is past the limit of %d %ss; reuse or remove some",
                       SCORE_MAX_NAMES, kind);
    *LIST_PUSH(p->memory, *names) = name;
    return true;
}

static bool read_instrument(score_parser *p, const score_statement *s) {
    score_instrument instrument;
    if (!declare(p, s, "instrument", &p->instrument_names) ||
        !score_read_recipe(p, s->items + 2, s->count - 2, &instrument))
        return false;
    *LIST_PUSH(p->memory, p->instruments) = instrument;
    return true;
}

static bool read_phrase(score_parser *p, const score_statement *s) {
    score_phrase phrase;
    if (!declare(p, s, "phrase", &p->phrase_names)) return false;
    if (score_reads_as_step(s->items[1].value))
        return FAIL_AT(p->err, s->items->at, "\"%s\" reads as a note or a drum grid; %s",
                       s->items[1].value, "give the phrase another name");
    if (!score_read_steps(p, s->items + 2, s->count - 2, &phrase)) return false;
    *LIST_PUSH(p->memory, p->phrases) = phrase;
    return true;
}

static int line_rows(const score_line *line) {
    int rows = 0;
    for (int i = 0; i < line->step_count; i++) rows += line->steps[i].rows;
    assert(rows > 0);
    return rows;
}

// One past the last channel that the line's chords reach.
static int line_end(const score_line *line) {
    int width = 1;
    for (int i = 0; i < line->step_count; i++)
        width = max_int(width, score_step_width(&line->steps[i]));
    return line->channel + width;
}

static bool check_fills(score_parser *p, const score_line *line, int rows, place at) {
    return rows % line_rows(line) == 0 ||
           FAIL_AT(p->err, at,
                   "channel %d has %d rows, which do not fill the pattern's %d evenly; %s",
                   line->channel + 1, line_rows(line), rows,
                   "add or remove steps, or change the pattern's beats=");
}

static bool read_pattern_key(score_parser *p, const score_word *w, score_pattern *pattern,
                             float *beats) {
    static const char *const keys[] = {"beats", "like"};
    if (!w->key)
        return FAIL_AT(p->err, w->at, "\"%.64s\" stands alone; write beats=16 or like=PATTERN",
                       w->value);
    int key = score_name_find(p, "pattern key", w->key, keys, COUNT_OF(keys), w->at);
    float per_beat = p->song->rows_per_beat;
    if (key <= 0)
        return key == 0 && score_number(p, w->value, "beats", 1 / per_beat,
                                        SCORE_MAX_PATTERN_ROWS / per_beat, w->at, beats);
    int model = score_name_find(p, "earlier pattern", w->value, p->pattern_names.items,
                                p->patterns.count, w->at);
    if (model >= 0) *pattern = p->patterns.items[model];
    return model >= 0;
}

// `CHANNEL INSTRUMENT STEPS`. It replaces any inherited line on its channels; `taken` has a bit
// for each channel that the pattern's own lines have used.
static bool read_line(score_parser *p, const score_statement *s, score_pattern *pattern,
                      unsigned *taken) {
    place at = s->items->at;
    score_line line = {0};
    score_phrase steps;
    if (!score_integer(p, s->items->value, "the channel", 1, SCORE_MAX_CHANNELS, at, &line.channel))
        return false;
    if (s->count < 2 || s->items[1].key)
        return FAIL_AT(p->err, at, "this line has no instrument; write CHANNEL INSTRUMENT STEPS");
    line.instrument = score_name_find(p, "instrument", s->items[1].value, p->instrument_names.items,
                                      p->instruments.count, at);
    if (line.instrument < 0 || !score_read_steps(p, s->items + 2, s->count - 2, &steps))
        return false;
    line.channel--;
    line.steps = steps.steps.items;
    line.step_count = steps.steps.count;
    if (!check_fills(p, &line, pattern->rows, at)) return false;

    int end = line_end(&line), kept = 0;
    for (int channel = line.channel; channel < end; *taken |= 1U << channel++) {
        if (channel == SCORE_MAX_CHANNELS)
            return FAIL_AT(p->err, at,
                           "a chord takes a channel for each note, and this one runs %s",
                           "past channel 16; start the line on a lower one");
        if (*taken >> channel & 1)
            return FAIL_AT(p->err, at, "channel %d is used twice in this pattern; %s", channel + 1,
                           "choose a free one (a chord takes one for each note)");
    }
    for (const score_line *old = pattern->lines; old < pattern->lines + pattern->line_count; old++)
        if (old->channel >= end || line_end(old) <= line.channel) pattern->lines[kept++] = *old;
    pattern->lines[kept] = line;
    pattern->line_count = kept + 1;
    return true;
}

static bool read_pattern(score_parser *p, const statement *header, const statement *end) {
    const score_statement *s = &header->words;
    place at = s->items->at;
    int bar = (int)(p->song->beats_per_bar * p->song->rows_per_beat);
    score_pattern pattern = {.rows = min_int(DEFAULT_BARS, SCORE_MAX_PATTERN_ROWS / bar) * bar};
    float beats = 0;
    if (!declare(p, s, "pattern", &p->pattern_names)) return false;
    for (int i = 2; i < s->count; i++)
        if (!read_pattern_key(p, &s->items[i], &pattern, &beats)) return false;
    float rows = beats * p->song->rows_per_beat;
    if (fabsf(rows - roundf(rows)) > 0.01f)
        return FAIL_AT(p->err, at, "%g beats are %g rows; make them a whole number", beats, rows);
    if (beats > 0) pattern.rows = (int)roundf(rows);

    unsigned taken = 0;
    for (const statement *line = header + 1; line < end && line->kind == LINE; line++)
        if (!read_line(p, &line->words, &pattern, &taken)) return false;
    for (int i = 0; i < pattern.line_count; i++)
        if (!check_fills(p, &pattern.lines[i], pattern.rows, at)) return false;
    *LIST_PUSH(p->memory, p->patterns) = pattern;
    return true;
}

// ---- The order ----

static bool add_entry(score_parser *p, score_entry entry, const score_word *w) {
    const score_pattern *pattern = &p->patterns.items[entry.pattern];
    for (const score_line *line = pattern->lines; line < pattern->lines + pattern->line_count;
         line++) {
        int repeats = pattern->rows / line_rows(line);
        for (const score_step *step = line->steps; step < line->steps + line->step_count; step++) {
            if (!score_check_transposed(p, step, entry.transpose, w)) return false;
            int strikes = step->roll ? step->roll * step->rows : 1;
            p->total_notes +=
                repeats *
                (step->kind == STEP_REST ? 0 : max_int(1, score_step_width(step) * strikes));
            if (p->total_notes > MAX_NOTES)
                return FAIL_AT(p->err, w->at, "the song is over the limit of %d notes; shorten it",
                               MAX_NOTES);
        }
    }
    p->total_rows += pattern->rows;
    if (p->total_rows > MAX_ROWS)
        return FAIL_AT(p->err, w->at, "the song is over the limit of %d rows; shorten it",
                       MAX_ROWS);
    *LIST_PUSH(p->memory, p->order) = entry;
    return true;
}

static bool read_order(score_parser *p, const score_statement *s) {
    if (s->count == 1)
        return FAIL_AT(p->err, s->items->at, "this order is empty; list patterns after the word");
    for (const score_word *w = s->items + 1; w < s->items + s->count; w++) {
        score_reference use;
        if (w->key)
            return FAIL_AT(p->err, w->at, "an order lists only patterns; move %.64s= into a line",
                           w->key);
        if (!score_read_reference(p, w, &use)) return false;
        int pattern = score_name_find(p, "pattern", use.name, p->pattern_names.items,
                                      p->patterns.count, w->at);
        if (pattern < 0) return false;
        for (int i = 0; i < use.times; i++)
            if (!add_entry(p, (score_entry){pattern, use.transpose}, w)) return false;
    }
    return true;
}

static bool read_statement(score_parser *p, const statement_list *all, int index) {
    const statement *s = &all->items[index];
    switch (s->kind) {
    case SETTING: return score_read_setting(p, &s->words);
    case INSTRUMENT: return read_instrument(p, &s->words);
    case PHRASE: return read_phrase(p, &s->words);
    case PATTERN: return read_pattern(p, s, all->items + all->count);
    default: return read_order(p, &s->words);
    }
}

bool score_read(arena *memory, char *text, const char *path, score_events *events, error *err) {
    score *song = ARENA_NEW(memory, score, 1);
    *song = score_defaults();
    score_parser p = {.memory = memory, .err = err, .song = song};
    statement_list all = {0};
    if (!split_statements(&p, text, path, &all)) return false;

    place last = {path, 1};
    for (int i = 0; i < all.count; i++) {
        const statement *s = &all.items[i];
        last = s->words.items->at;
        if (s->kind == LINE && (i == 0 || (s[-1].kind != PATTERN && s[-1].kind != LINE)))
            return FAIL_AT(err, last, "this line is in no pattern; put `pattern NAME` above it");
    }
    for (statement_kind kind = SETTING; kind <= ORDER; kind++)
        for (int i = 0; i < all.count; i++) {
            if (all.items[i].kind != kind) continue;
            if (kind == ORDER) last = all.items[i].words.items->at;
            if (!read_statement(&p, &all, i)) return false;
        }
    if (!p.order.count)
        return FAIL_AT(err, last, "the score has no order; list its patterns in `order NAME ...`");

    song->instruments = p.instruments.items, song->instrument_count = p.instruments.count;
    song->instrument_names = p.instrument_names.items;
    song->patterns = p.patterns.items, song->pattern_count = p.patterns.count;
    song->order = p.order.items, song->order_count = p.order.count;
    *events = score_unroll(memory, song);
    double minutes = events->table.rows[events->table.row_count - 1].seconds / 60;
    return minutes <= MUSIC_MAX_MINUTES ||
           FAIL_AT(err, last, "the song lasts %.1f minutes; shorten it to the limit of %d", minutes,
                   MUSIC_MAX_MINUTES);
}

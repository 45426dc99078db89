#include "load/timeline.h"

#include "load/folders.h"
#include "load/suggest.h"
#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_ROWS = 10000, MAX_KEYS = 256, LONGEST_LABEL = 255 };
#define SHORTEST_BEATS 0.001
#define LONGEST_BEATS 100000.0

// A setting's value is the rest of its line, so that a title or a file name may have spaces. There
// a # before a digit, as in "Demo #2", begins no comment.
static const char *setting_value(arena *memory, const char *text, place at, error *err) {
    text += strspn(text, " \t");
    if (*text == '"') {
        word_list words;
        if (!words_split(memory, text, at, &words, err)) return NULL;
        if (words.count == 1) return words.items[0].value;
    }
    size_t length = 0;
    for (size_t i = 0; text[i]; i++) {
        if (text[i] == '#' && i == 0) break;
        if (text[i] == '#' && isblank(text[i - 1]) && !isdigit((unsigned char)text[i + 1])) break;
        if (!isblank((unsigned char)text[i])) length = i + 1;
    }
    if (!length) error_write(err, at, "this setting has no value; write one, or remove the line");
    return length ? arena_string(memory, text, length) : NULL;
}

static bool parse_setting(arena *memory, const char *key, const char *text, place at,
                          timeline *parsed, error *err) {
    static const char *const keys[] = {"title",         "music",  "stretch", "bpm",
                                       "rows_per_beat", "poster", "gain"};
    timeline_setting *settings[] = {&parsed->title, &parsed->music,         &parsed->stretch,
                                    &parsed->bpm,   &parsed->rows_per_beat, &parsed->poster,
                                    &parsed->gain};
    int found = name_find(keys, COUNT_OF(keys), key);
    if (found < 0) {
        error_write(err, at, "no setting \"%s\"", key);
        error_suggest(err, key, keys, COUNT_OF(keys));
        return false;
    }
    if (settings[found]->value)
        return FAIL_AT(err, at, "%s is already set on line %d; remove one of them", keys[found],
                       settings[found]->at.line);
    *settings[found] = (timeline_setting){setting_value(memory, text, at, err), at};
    return settings[found]->value != NULL;
}

static bool parse_beats(const char *text, const char *what, place at, double *beats, error *err) {
    if (!number_parse(text, what, at, beats, err)) return false;
    return (*beats >= SHORTEST_BEATS && *beats <= LONGEST_BEATS) ||
           FAIL_AT(err, at, "%s is %s beats; make it from %g to %g", what, text, SHORTEST_BEATS,
                   LONGEST_BEATS);
}

static bool parse_keys(arena *memory, const word *words, int count, timeline_row *row, error *err) {
    if (count > MAX_KEYS)
        return FAIL_AT(err, row->at, "the row is over the limit of %d keys; remove some", MAX_KEYS);
    for (int i = 0; i < count; i++) {
        const word *next = &words[i];
        if (!next->key)
            return FAIL_AT(
                err, row->at,
                "\"%s\" is out of place; write key=value, with text in double quotes and "
                "no spaces in a vector",
                next->value);
        for (int k = 0; k < i; k++)
            if (strcasecmp(words[k].key, next->key) == 0)
                return FAIL_AT(err, row->at, "%s is set twice; remove one of them", next->key);
        if (strcasecmp(next->key, "label") == 0) {
            row->label = next->value;
        } else if (row->overlay && strcasecmp(next->key, "at") == 0) {
            if (!number_parse(next->value, "at", row->at, &row->offset_beats, err)) return false;
        } else {
            *LIST_PUSH(memory, row->params) = *next;
        }
    }
    if (row->label && strlen(row->label) > LONGEST_LABEL)
        return FAIL_AT(err, row->at, "the label is over the limit of %d bytes; shorten it",
                       LONGEST_LABEL);
    if (row->label &&
        (!*row->label || isdigit((unsigned char)*row->label) || strchr(row->label, '+')))
        return FAIL_AT(err, row->at,
                       "the label \"%s\" could be taken for a time; begin it with a "
                       "letter, and use no +",
                       row->label);
    return true;
}

static bool parse_row(arena *memory, const char *line, timeline_row *row, error *err) {
    word_list list;
    if (!words_split(memory, line, row->at, &list, err)) return false;
    const word *words = list.items;
    int plain = 0;
    while (plain < list.count && !words[plain].key) plain++;
    if (plain < 2)
        return FAIL_AT(err, row->at, "a row needs a scene and its length in beats; write %s 16",
                       plain ? words[0].value : "SCENE");
    row->scene = words[0].value;
    if (!parse_beats(words[1].value, "the length", row->at, &row->beats, err)) return false;
    if (plain == 3)
        return FAIL_AT(err, row->at, "the transition \"%s\" needs a length in beats; write %s 2",
                       words[2].value, words[2].value);
    if (plain > 3) {
        row->transition = words[2].value;
        if (!parse_beats(words[3].value, "the transition's length", row->at, &row->transition_beats,
                         err))
            return false;
        if (row->transition_beats > row->beats)
            return FAIL_AT(err, row->at,
                           "the transition is longer than its row; give it at most %g "
                           "beats",
                           row->beats);
    }
    int used = row->transition ? 4 : 2;
    return parse_keys(memory, words + used, list.count - used, row, err);
}

static bool check_overlay(const timeline_row *overlay, const timeline_row *below, error *err) {
    if (!below)
        return FAIL_AT(err, overlay->at, "a + row has no row above it; add one, or remove the +");
    if (overlay->offset_beats >= 0 && overlay->offset_beats + overlay->beats <= below->beats + 1e-9)
        return true;
    return FAIL_AT(err, overlay->at,
                   "this + row runs from beat %g to %g of a row of %g beats; keep "
                   "it inside",
                   overlay->offset_beats, overlay->offset_beats + overlay->beats, below->beats);
}

bool timeline_parse(arena *memory, char *text, const char *file, timeline *parsed, error *err) {
    *parsed = (timeline){0};
    place at = {file, 0};
    int below = -1;
    for (char *line = line_next(&text); line; line = line_next(&text)) {
        at.line++;
        line += strspn(line, " \t");
        if (!*line || *line == '#') continue;
        size_t length = strcspn(line, " \t=");
        const char *rest = line + length + strspn(line + length, " \t");
        if (*rest == '=') {
            if (!parse_setting(memory, arena_string(memory, line, length), rest + 1, at, parsed,
                               err))
                return false;
            continue;
        }
        if (parsed->rows.count == MAX_ROWS)
            return FAIL_AT(err, at, "the timeline is over the limit of %d rows", MAX_ROWS);
        timeline_row *row = LIST_PUSH(memory, parsed->rows);
        *row = (timeline_row){.at = at, .overlay = *line == '+'};
        if (!parse_row(memory, line + row->overlay, row, err)) return false;
        if (!row->overlay)
            below = parsed->rows.count - 1;
        else if (!check_overlay(row, below < 0 ? NULL : &parsed->rows.items[below], err))
            return false;
    }
    return parsed->rows.count > 0 ||
           FAIL_AT(err, ((place){file, 1}), "the timeline has no rows; add one, such as: intro 32");
}

bool timeline_number(const timeline_setting *setting, const char *name, int low, int high,
                     double *number, error *err) {
    if (!setting->value) return true;
    if (!number_parse(setting->value, name, setting->at, number, err)) return false;
    return (*number >= low && *number <= high) ||
           FAIL_AT(err, setting->at, "%s is %s; make it from %d to %d", name, setting->value, low,
                   high);
}

#include "load/instant.h"

#include "load/folders.h"
#include "load/suggest.h"
#include "load/words.h"
#include <stdio.h>
#include <string.h>

// Each row has two names. A scene's name means its first row, even if that has a label.
row_index row_index_of(arena *memory, const production *show) {
    row_index index = {.show = show};
    for (int i = 0; i < show->rows.count; i++) {
        const production_row *row = &show->rows.items[i];
        *LIST_PUSH(memory, index.rows) = row;
        for (int k = 0; k < row->overlays.count; k++)
            *LIST_PUSH(memory, index.rows) = &row->overlays.items[k];
    }
    const char **names = ARENA_NEW(memory, const char *, 2 * index.rows.count);
    for (int i = 0; i < index.rows.count; i++) {
        names[2 * i] = index.rows.items[i]->label;
        names[2 * i + 1] = show->scenes.items[index.rows.items[i]->scene]->source.name;
    }
    index.names = name_index_of(memory, names, 2 * index.rows.count);
    return index;
}

static const production_row *find_row(const row_index *index, const char *name, place at,
                                      error *err) {
    int found = name_index_find(&index->names, name);
    if (found >= 0 && index->rows.items) return index->rows.items[found / 2];
    error_write(err, at, "no scene \"%s\" in the timeline", name);
    error_suggest(err, name, index->names.names, index->names.count);
    return NULL;
}

const production_row *row_named(const production *show, const char *name, const char *option,
                                error *err) {
    arena scratch = {0};
    row_index index = row_index_of(&scratch, show);
    const production_row *row = find_row(&index, name, (place){option, 0}, err);
    arena_free(&scratch);
    return row;
}

typedef struct {
    char row[256]; // Empty if the offset counts from the start.
    double offset;
    bool in_beats;
} instant;

static bool parse_offset(const char *text, place at, instant *out, error *err) {
    char number[64];
    size_t length = (size_t)snprintf(number, sizeof number, "%s", text);
    if (!length || length >= sizeof number) return FAIL_AT(err, at, "\"%s\" is no time", text);
    out->in_beats = strchr("bB", number[length - 1]) != NULL;
    if (strchr("bBsS", number[length - 1])) number[length - 1] = '\0';

    double minutes = 0;
    char *colon = strchr(number, ':');
    if (colon) *colon = '\0';
    if (colon && !number_parse(number, "the minute", at, &minutes, err)) return false;
    if (!number_parse(colon ? colon + 1 : number, "the time", at, &out->offset, err)) return false;
    if (strchr(text, '-') == text || out->offset < 0)
        return FAIL_AT(err, at, "%s is before the start; times count up from 0", text);
    if (colon && (out->in_beats || out->offset >= 60 || minutes != floor(minutes)))
        return FAIL_AT(err, at, "%s is not minutes and seconds; write m:ss.s, such as 2:50.88",
                       text);
    out->offset += 60 * minutes;
    return true;
}

static bool parse(const char *text, place at, instant *out, error *err) {
    *out = (instant){0};
    size_t name = strcspn(text, "+");
    bool is_number = strspn(text, "0123456789.,:-eEbBsS") == name && strchr("0123456789.-", *text);
    if (!name || is_number) return parse_offset(text, at, out, err);
    snprintf(out->row, sizeof out->row, "%.*s", (int)name, text);
    return !text[name] || parse_offset(text + name + 1, at, out, err);
}

bool instant_is_well_formed(const char *text, const char *option, error *err) {
    instant unused;
    return parse(text, (place){option, 0}, &unused, err);
}

double instant_round(double seconds) { return round(seconds * 1e6) / 1e6; }

bool instant_find(const row_index *index, const char *text, place at, double *seconds, error *err) {
    const production *show = index->show;
    instant typed;
    if (!parse(text, at, &typed, err)) return false;
    const production_row *row = *typed.row ? find_row(index, typed.row, at, err) : show->rows.items;
    if (!row) return false;
    *seconds = typed.in_beats ? sync_seconds_at(&show->sync, row->start_beat + typed.offset)
                              : row->start + typed.offset;
    *seconds = instant_round(*seconds);
    return *seconds <= show->duration + SYNC_TOLERANCE ||
           FAIL_AT(err, at, "%s is past the end; choose a time from 0 to %g seconds", text,
                   show->duration);
}

bool instant_parse(const production *show, const char *text, const char *option, double *seconds,
                   error *err) {
    arena scratch = {0};
    row_index index = row_index_of(&scratch, show);
    bool ok = instant_find(&index, text, (place){option, 0}, seconds, err);
    arena_free(&scratch);
    return ok;
}

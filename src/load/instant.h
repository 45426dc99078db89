// Places in a production, as people type them.
#pragma once

#include "engine/production.h"
#include "load/name_index.h"

// The row or `+` row with this label, or else the first of this scene. `option` is for the error.
const production_row *row_named(const production *show, const char *name, const char *option,
                                error *err);

// Seconds (`170.88`), `m:ss.s`, beats (`356b`), or a row's name with an optional offset in any of
// those (`nebula+8b`). It must lie within the production.
bool instant_parse(const production *show, const char *text, const char *option, double *seconds,
                   error *err);

// The same, for a file of many instants.
typedef struct {
    const production *show;
    LIST(const production_row *) rows;
    name_index names;
} row_index;

row_index row_index_of(arena *memory, const production *show);
bool instant_find(const row_index *index, const char *text, place at, double *seconds, error *err);

// Whether the text could be a time in some production. One that could not is a usage error.
bool instant_is_well_formed(const char *text, const char *option, error *err);

// To the microsecond, so that every spelling of an instant gives the very same frame.
double instant_round(double seconds);

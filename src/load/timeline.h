// demo.timeline as it is written: settings and rows, with no name looked up yet.
#pragma once

#include "load/words.h"

typedef struct {
    place at;
    bool overlay;                           // A `+` row.
    const char *scene, *transition, *label; // The last two may be NULL.
    double beats, transition_beats;
    double offset_beats; // Of a `+` row, into the row above it.
    word_list params;
} timeline_row;

typedef struct {
    const char *value; // NULL if it is not set.
    place at;
} timeline_setting;

typedef struct {
    timeline_setting title, music, stretch, bpm, rows_per_beat, poster, gain;
    LIST(timeline_row) rows; // At least one, and the first is no `+` row.
} timeline;

// Cuts up `text` as it goes. `file` is for errors.
bool timeline_parse(arena *memory, char *text, const char *file, timeline *parsed, error *err);

// Reads a setting that is a number from `low` to `high`. If it is not set, `number` is left alone.
bool timeline_number(const timeline_setting *setting, const char *name, int low, int high,
                     double *number, error *err);

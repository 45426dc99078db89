// A score as plain data, small enough to pack, and the list of timed notes that it unrolls into.
// docs/score.md describes the text that it comes from. Nothing here checks it: the parser has.
#pragma once

#include "kit/note_table.h"
#include "kit/synth.h"
#include <orrery/arena.h>

enum {
    SCORE_MAX_CHANNELS = 16,
    SCORE_MAX_CHORD = 6,
    SCORE_TICKS_PER_BEAT = 24, // As in ProTracker, so that its tempo is ours.
};

typedef enum {
    STEP_REST,
    STEP_NOTES,
    STEP_GLIDE,
    STEP_HIT,   // The instrument's own note, which is never transposed.
    STEP_HUSH,  // Silences every voice, the echo and the reverb.
    STEP_TEMPO, // Takes no time.
} score_step_kind;

typedef struct {
    score_step_kind kind;
    int rows;
    uint8_t pitches[SCORE_MAX_CHORD]; // One for each channel, up to the first zero.
    uint8_t arpeggio[2];
    uint8_t roll;               // Strikes in each row, or zero for one in all.
    float volume[2], filter[2]; // As they would be at the pattern's start and at its end.
    float tempo;
} score_step;

// Steps for one instrument, which repeat until the pattern is full.
typedef struct {
    int channel, instrument;
    const score_step *steps;
    int step_count;
} score_line;

typedef struct {
    int rows, line_count;
    score_line lines[SCORE_MAX_CHANNELS];
} score_pattern;

typedef struct {
    int pattern, transpose;
} score_entry;

typedef struct {
    synth_recipe recipe;
    int hit_pitch;
} score_instrument;

typedef struct {
    const char *title;
    float tempo, rows_per_beat, beats_per_bar, gain, reverb_time, echo_beats, echo_feedback;
    const score_instrument *instruments;
    const char *const *instrument_names;
    const score_pattern *patterns;
    const score_entry *order;
    int instrument_count, pattern_count, order_count;
} score;

typedef struct {
    score_step_kind kind; // STEP_NOTES, STEP_GLIDE or STEP_HUSH.
    int tick, ticks;      // When it begins, and for how long it is written.
    double seconds;
    int channel, instrument;
    synth_note note;
} score_event;

typedef struct {
    const score *source;
    const score_event *events; // In order of time, then of channel.
    int event_count;
    const float *tempos; // For each row.
    note_table table;    // A glide has no onset, so it is not among the notes.
} score_events;

// The result lives in `memory` and points to `source`.
score_events score_unroll(arena *memory, const score *source);

static inline int score_row_ticks(const score *source) {
    return SCORE_TICKS_PER_BEAT / (int)source->rows_per_beat;
}

// The number of channels that a step sounds on.
static inline int score_step_width(const score_step *step) {
    int count = step->kind == STEP_HIT;
    while (count < SCORE_MAX_CHORD && step->pitches[count]) count++;
    return count;
}

// What the three parts of the score's parser share: score_read.c has the statements,
// score_keys.c the settings and recipes, and score_steps.c the notes.
#pragma once

#include "kit/score.h"
#include "load/words.h"

enum {
    SCORE_MAX_NAMES = 1024, // Of each kind: instruments, phrases and patterns.
    SCORE_MAX_PATTERN_ROWS = 1024,
    SCORE_LOWEST_PITCH = 12,   // C0
    SCORE_HIGHEST_PITCH = 119, // B8
    SCORE_SLOWEST_TEMPO = 20,
    SCORE_FASTEST_TEMPO = 400,
};

// A statement can run over several lines, so each of its words knows its own.
typedef struct {
    const char *key, *value; // As in `word`.
    place at;
} score_word;

typedef LIST(score_word) score_statement;
typedef LIST(const char *) score_names;

typedef struct {
    LIST(score_step) steps;
    int rows;
} score_phrase;

typedef struct {
    arena *memory;
    error *err;
    score *song;
    score_names setting_names, instrument_names, phrase_names, pattern_names;
    LIST(score_instrument) instruments;
    LIST(score_phrase) phrases;
    LIST(score_pattern) patterns;
    LIST(score_entry) order;
    int total_steps, total_rows, total_notes; // Limited, so that no score can exhaust the memory.
} score_parser;

// ---- score_keys.c ----

// The index of `name`, in any letter case, or -1.
int score_name_index(const char *name, const char *const *names, int count);

// The same, but -1 comes with an error that suggests a name. `kind` is "pattern", for instance.
int score_name_find(score_parser *p, const char *kind, const char *name, const char *const *names,
                    int count, place at);

bool score_number(score_parser *p, const char *text, const char *what, float low, float high,
                  place at, float *number);
bool score_integer(score_parser *p, const char *text, const char *what, int low, int high, place at,
                   int *number);

score score_defaults(void);
bool score_is_setting(const char *key);
bool score_read_setting(score_parser *p, const score_statement *line);
bool score_read_recipe(score_parser *p, const score_word *words, int count, score_instrument *out);

// ---- score_steps.c ----

// A name with what may follow it: NAME+SEMITONES*TIMES.
typedef struct {
    char *name;
    int transpose, times;
} score_reference;

bool score_read_reference(score_parser *p, const score_word *w, score_reference *out);
bool score_read_pitch(score_parser *p, const char *text, place at, int *pitch);
bool score_check_transposed(score_parser *p, const score_step *step, int semitones,
                            const score_word *w);
bool score_reads_as_step(const char *name);
bool score_read_steps(score_parser *p, const score_word *words, int count, score_phrase *out);

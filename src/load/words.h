// Lines, words and numbers, as the timeline and the score both have them.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>

// Cuts the next line off `*text`, in place and without its newline. NULL after the last.
char *line_next(char **text);

// A word of a line: `value`, or `key=value` with or without spaces round the sign.
typedef struct {
    const char *key; // NULL for a plain word.
    const char *value;
    bool quoted;    // The value stood in double quotes, where \", \\ and \n are escapes.
    int start, end; // Where the value is written in its line.
} word;

typedef LIST(word) word_list;

// Splits a line at spaces and tabs. A # that begins a word begins a comment, unless it is the
// value of a key (`color=#ffd080`); inside a word (`C#4`) it is a character like any other.
bool words_split(arena *memory, const char *line, place at, word_list *words, error *err);

// A finite decimal number, and nothing after it. `what` names it in the error: "the length".
bool number_parse(const char *text, const char *what, place at, double *number, error *err);

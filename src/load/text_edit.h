// Changes to a user's file that leave the rest of it as it was: its comments, spacing, line endings
// and byte-order mark. `text` is the file's own bytes, and lines count from 1.
#pragma once

#include "load/words.h"

const char *text_line(arena *memory, const char *text, int number); // NULL past the last.

// A line past the last is added.
const char *text_with_line(arena *memory, const char *text, int number, const char *line);

// Sets `key=value` on a line that words_split accepts: in place, or else after its last word.
const char *line_with_value(arena *memory, const char *line, const char *key, const char *value);

// As one word: in quotes, if it needs them.
const char *word_text(arena *memory, const char *value);

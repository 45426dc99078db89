// HTML and JSON as they are being written. All that an author wrote goes in through `markup_text`
// or `markup_json`, so that it can never become markup or script.
#pragma once

#include <cJSON.h>
#include <orrery/arena.h>

typedef struct {
    arena *memory;
    LIST(char) letters;
} markup;

void markup_add(markup *m, const char *html);
void markup_text(markup *m, const char *text); // Safe in an attribute too.

// Takes away what follows the first `length` letters, and returns it.
const char *markup_cut(markup *m, int length);

// Safe inside a script element.
const char *markup_json(arena *memory, const cJSON *value);

// Lower-case letters of any script, digits, _ and -, for a file's name or a heading's id.
const char *markup_slug(arena *memory, const char *text);

#include "load/words.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 100000 };

char *line_next(char **text) { return *text && **text ? strsep(text, "\n") : NULL; }

static const char *skip_blanks(const char *text) { return text + strspn(text, " \t"); }

static bool read_quoted(arena *memory, const char **cursor, word *out, place at, error *err) {
    const char *start = *cursor + 1, *end = start;
    while (*end && *end != '"') end += end[0] == '\\' && end[1] ? 2 : 1;
    if (!*end) return FAIL_AT(err, at, "a quote is never closed; end the text with \"");

    char *text = arena_alloc(memory, (size_t)(end - start) + 1);
    out->value = text;
    out->quoted = true;
    for (const char *c = start; c < end; c++) {
        if (*c == '\\' && strchr("\"\\n", c[1]))
            *text++ = (char)(*++c == 'n' ? '\n' : *c);
        else
            *text++ = *c;
    }
    *cursor = end + 1;
    return true;
}

static bool read_any(arena *memory, const char **cursor, word *out, place at, error *err) {
    if (**cursor == '"') return read_quoted(memory, cursor, out, at, err);
    if (strncmp(*cursor, "\xE2\x80\x9C", 3) == 0)
        return FAIL_AT(err, at, "this line has curly quotes; type plain \" instead");
    const char *end = *cursor + strcspn(*cursor, "= \t");
    out->value = arena_string(memory, *cursor, (size_t)(end - *cursor));
    *cursor = end;
    return true;
}

static bool read_value(arena *memory, const char *whole, const char **cursor, word *out, place at,
                       error *err) {
    out->start = (int)(*cursor - whole);
    bool ok = read_any(memory, cursor, out, at, err);
    out->end = (int)(*cursor - whole);
    return ok;
}

bool words_split(arena *memory, const char *line, place at, word_list *words, error *err) {
    *words = (word_list){0};
    const char *whole = line;
    for (line = skip_blanks(line); *line && *line != '#'; line = skip_blanks(line)) {
        if (*line == '=') return FAIL_AT(err, at, "an = has no key before it; write key=value");
        if (words->count == MOST_WORDS)
            return FAIL_AT(err, at, "the line is over the limit of %d words; split it", MOST_WORDS);
        word *next = LIST_PUSH(memory, *words);
        if (!read_value(memory, whole, &line, next, at, err)) return false;
        if (next->quoted || *skip_blanks(line) != '=') continue;

        next->key = next->value;
        line = skip_blanks(skip_blanks(line) + 1);
        bool absent = !*line || (*line == '#' && (!line[1] || isblank((unsigned char)line[1])));
        if (!absent && !read_value(memory, whole, &line, next, at, err)) return false;
        if (absent || *line == '=')
            return FAIL_AT(err, at, "\"%s\" has no value; write %s=VALUE", next->key, next->key);
    }
    return true;
}

bool number_parse(const char *text, const char *what, place at, double *number, error *err) {
    char *end = NULL;
    *number = strtod(text, &end);
    if (end != text && *end == ',')
        return FAIL_AT(err, at, "%s is \"%s\", with a comma; write decimals with a point", what,
                       text);
    // strtod also reads "nan", "inf" and hexadecimal.
    if (end == text || *end || !isfinite(*number) || strpbrk(text, "xX"))
        return FAIL_AT(err, at, "%s is \"%s\", which is not a number; write one such as 2 or 0.5",
                       what, text);
    return true;
}

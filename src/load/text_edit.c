#include "load/text_edit.h"

#include "load/file.h"
#include <string.h>
#include <strings.h>

static int ending_length(const char *end) {
    return strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0';
}

// At the text's end if there is no such line.
static const char *line_start(const char *text, int number) {
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    for (; number > 1 && *text; number--) {
        text += strcspn(text, "\r\n");
        text += ending_length(text);
    }
    return text;
}

const char *text_line(arena *memory, const char *text, int number) {
    const char *start = line_start(text, number);
    return *start ? text_tidy(arena_string(memory, start, strcspn(start, "\r\n"))) : NULL;
}

const char *text_with_line(arena *memory, const char *text, int number, const char *line) {
    const char *start = line_start(text, number);
    if (*start)
        return arena_format(memory, "%.*s%s%s", (int)(start - text), text, line,
                            start + strcspn(start, "\r\n"));
    const char *ending = strstr(text, "\r\n") ? "\r\n" : "\n";
    bool is_closed = start == text || strchr("\r\n", start[-1]);
    return arena_format(memory, "%s%s%s%s", text, is_closed ? "" : ending, line, ending);
}

const char *word_text(arena *memory, const char *value) {
    bool is_colour = *value == '#' && value[1];
    if (*value && !strpbrk(value + is_colour, " \t\n\"=#") && !(*value & 0x80)) return value;
    char *quoted = arena_alloc(memory, 2 * strlen(value) + 3), *out = quoted;
    *out++ = '"';
    for (; *value; value++) {
        if (strchr("\"\\\n", *value)) *out++ = '\\';
        *out++ = (char)(*value == '\n' ? 'n' : *value);
    }
    *out = '"';
    return quoted;
}

const char *line_with_value(arena *memory, const char *line, const char *key, const char *value) {
    word_list words;
    error ignored;
    words_split(memory, line, (place){0}, &words, &ignored);
    value = word_text(memory, value);
    int end = 0;
    for (const word *next = words.items; next < words.items + words.count; next++) {
        if (next->key && strcasecmp(next->key, key) == 0)
            return arena_format(memory, "%.*s%s%s", next->start, line, value, line + next->end);
        end = next->end;
    }
    return arena_format(memory, "%.*s %s=%s%s", end, line, key, value, line + end);
}

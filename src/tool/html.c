#include "tool/html.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

// Each awkward byte is written as its number, in `format`.
static char *spell_out(arena *memory, const char *text, const char *awkward, const char *format) {
    enum { LONGEST_SPELLING = 6 };
    char *spelt = ARENA_NEW(memory, char, LONGEST_SPELLING *strlen(text) + 1), *end = spelt;
    for (; *text; text++) {
        if (strchr(awkward, *text))
            end += snprintf(end, LONGEST_SPELLING + 1, format, *text);
        else
            *end++ = *text;
    }
    return spelt;
}

const char *html_escaped(arena *memory, const char *text) {
    return spell_out(memory, text, "&<>\"'", "&#%d;");
}

const char *html_script_string(arena *memory, const char *text) {
    return arena_format(memory, "\"%s\"", spell_out(memory, text, "<\"\\\n\r", "\\x%02x"));
}

const char *html_base64(arena *memory, const void *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = ARENA_NEW(memory, char, (size + 2) / 3 * 4 + 1), *end = text;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < size ? ((const uint8_t *)bytes)[i] : 0);
        for (size_t i = 0; i < 4; i++)
            *end++ = (char)(at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
    return text;
}

#include "tool/printable.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static bool is_harmless(uint32_t code) {
    static const uint32_t barred[][2] = {
        {0, 0x1F},        {0x7F, 0x9F},     // Controls.
        {0x2028, 0x202E}, {0x2066, 0x2069}, // Line separators, and changes of direction.
        {0xD800, 0xDFFF},                   // Surrogates.
    };
    for (int i = 0; i < COUNT_OF(barred); i++)
        if (code >= barred[i][0] && code <= barred[i][1]) return false;
    return code <= 0x10FFFF;
}

// Of the character that the text begins with. Zero if it cannot be shown.
static size_t harmless_length(const uint8_t *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000}; // Any less has a shorter form.
    if (*text < 0x80) return is_harmless(*text);
    if (*text < 0xC0 || *text >= 0xF8) return 0;
    size_t length = *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    uint32_t code = *text & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3Fu);
    }
    return code >= least[length] && is_harmless(code) ? length : 0;
}

const char *printable(arena *memory, const char *text) {
    char *shown = arena_alloc(memory, 4 * strlen(text) + 1), *end = shown;
    while (*text) {
        size_t length = harmless_length((const uint8_t *)text);
        if (length)
            end = mempcpy(end, text, length), text += length;
        else
            end += sprintf(end, "\\x%02x", (uint8_t)*text++);
    }
    return shown;
}

#include "repeat.h"

#include <stdio.h>
#include <stdlib.h>

static void put(FILE *out, const char *pattern, int number) {
    for (; *pattern; pattern++) {
        if (*pattern == '@' || *pattern == '^')
            fprintf(out, "%d", number + (*pattern == '^'));
        else
            putc_unlocked(*pattern, out);
    }
}

const char *repeat_text(arena *memory, repetition text, int count) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    fputs(text.head, out);
    for (int i = 0; i < count && *text.each; i++) put(out, text.each, i);
    put(out, text.tail, count);
    fclose(out);
    const char *kept = arena_string(memory, bytes, size);
    free(bytes);
    return kept;
}

const char *with_number(arena *memory, const char *pattern, int number) {
    return repeat_text(memory, (repetition){"", "", pattern}, number);
}

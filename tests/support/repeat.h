// Long texts, for trying limits.
#pragma once

#include <orrery/arena.h>

// An @ stands for a number, and a ^ for the one after it.
const char *with_number(arena *memory, const char *pattern, int number);

typedef struct {
    const char *head, *each, *tail;
} repetition;

// `each` is numbered from zero, and `tail` with the count.
const char *repeat_text(arena *memory, repetition text, int count);

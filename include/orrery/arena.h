// Memory that is freed all at once, with its owner. A zeroed arena is empty and ready.
// Running out of memory aborts, so no caller checks: input sizes are limited before they get here.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct arena {
    struct arena_block *newest;
} arena;

// Zeroed, and aligned for any type.
void *arena_alloc(arena *memory, size_t size);
void *arena_copy(arena *memory, const void *bytes, size_t size);
char *arena_string(arena *memory, const char *text, size_t length);
char *arena_format(arena *memory, const char *format, ...) __attribute__((format(printf, 2, 3)));
void arena_free(arena *memory);

#define ARENA_NEW(memory, type, count) ((type *)arena_alloc(memory, sizeof(type) * (size_t)(count)))

// A growing array in an arena. A zeroed list is empty. Pushing may move the items.
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        int count, capacity;                                                                       \
    }

// Appends a zeroed item and gives its address: `*LIST_PUSH(memory, list) = item`.
#define LIST_PUSH(memory, list)                                                                    \
    ((list).items = arena_reserve(memory, (list).items, (list).count, &(list).capacity,            \
                                  sizeof *(list).items),                                           \
     &(list).items[(list).count++])

// For LIST_PUSH: returns `items`, or a roomier copy if there is no space for one more.
void *arena_reserve(arena *memory, void *items, int count, int *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#include <orrery/arena.h>

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 16 };

// For a fuzzer each allocation is a block of its own, so that the sanitizer sees where it ends.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { BLOCK_BYTES = 0, GRAIN = 1 };
#else
enum { BLOCK_BYTES = 64 * 1024, GRAIN = ALIGNMENT };
#endif

typedef struct arena_block {
    struct arena_block *older;
    size_t used, capacity;
    alignas(ALIGNMENT) unsigned char bytes[];
} arena_block;

void *arena_alloc(arena *memory, size_t size) {
    size = (size + GRAIN - 1) & ~(size_t)(GRAIN - 1);
    arena_block *block = memory->newest;
    if (!block || size > block->capacity - block->used) {
        size_t capacity = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        block = calloc(1, sizeof *block + capacity);
        if (!block) {
            perror("orrery");
            abort();
        }
        block->older = memory->newest;
        block->capacity = capacity;
        memory->newest = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

void *arena_copy(arena *memory, const void *bytes, size_t size) {
    void *copy = arena_alloc(memory, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_string(arena *memory, const char *text, size_t length) {
    return memcpy(arena_alloc(memory, length + 1), text, length);
}

char *arena_format(arena *memory, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(memory, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_reserve(arena *memory, void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity) return items;
    *capacity = count ? 2 * count : 8;
    void *roomier = arena_alloc(memory, (size_t)*capacity * item_size);
    return count ? memcpy(roomier, items, (size_t)count * item_size) : roomier;
}

void arena_free(arena *memory) {
    // The arena may live in one of its own blocks, so let go of it first.
    arena_block *block = memory->newest;
    memory->newest = NULL;
    while (block) {
        arena_block *older = block->older;
        free(block);
        block = older;
    }
}

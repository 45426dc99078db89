// Puts the executable's sections in place, in room that the squeezed file's own section reserves,
// then finds its imports and runs it. See unpack_format.h.
#include "unpack_format.h"

UNPACK_LINKED const unpack_job unpack_data[];

#define WINDOWS_CALL __attribute__((ms_abi))

typedef struct {
    void *(WINDOWS_CALL *load_library)(const char *name);
    void *(WINDOWS_CALL *find_function)(void *library, const char *name);
} kernel32;

static const char *after(const char *name) {
    while (*name++) continue;
    return name;
}

UNPACK_ENTRY static void load(const unpack_state *state) {
    const unpack_job *job = unpack_data;
    const unpack_piece *piece = (const unpack_piece *)(job + 1);
    char *image = (char *)job->image; // NOLINT(performance-no-int-to-ptr)
    const uint8_t *from = (const uint8_t *)(piece + job->pieces);
    for (uint32_t i = 0; i < job->pieces; i++) {
        if (i == job->first_stored) from = state->next;
        for (uint32_t k = 0; k < piece[i].size; k++) image[piece[i].to + k] = (char)*from++;
    }

    const kernel32 *windows = (const kernel32 *)(state->file + UNPACK_WINDOWS_FUNCTIONS);
    for (const char *next = image + job->imports;; next++) {
        uint32_t place;
        __builtin_memcpy(&place, next, sizeof place);
        if (!place) break;
        next += sizeof place;
        void *library = windows->load_library(next), **table = (void **)(image + place);
        while (*(next = after(next))) *table++ = windows->find_function(library, next);
    }
    ((void(WINDOWS_CALL *)(void))(image + job->entry))();
    __builtin_unreachable();
}

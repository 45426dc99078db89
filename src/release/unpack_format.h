// What the packer leaves for the unpacker, which works in three stages:
//
// 1. unpack_boot.c, the only code that is not compressed, decodes the second stage.
// 2. unpack.c, followed by an unpack_plan, decodes the third stage, then the executable's code, its
//    tables and its text.
// 3. unpack_linux.c or unpack_windows.c, followed by an unpack_job and its pieces, runs the result.
//
// The file is the system's headers, one arithmetic-coded stream, and the bytes that are stored as
// they are. The first stage and its unpack_boot_plan interrupt the stream at UNPACK_BOOT_AT, where
// Windows lets the first section begin: so the headers need no padding.
#pragma once

#include <stdint.h>

enum { UNPACK_BOOT_AT = 512 };

// The first stage's room: a margin, the second stage, then its own counts. The second's follows.
enum { UNPACK_MARGIN = 64, UNPACK_BOOT_COUNTS_AT = 1 << 16, UNPACK_BOOT_ROOM = 1 << 22 };

// Where Windows leaves the addresses of LoadLibraryA and GetProcAddress, from the file's start.
enum { UNPACK_WINDOWS_FUNCTIONS = 0x1000 };

typedef enum { KIND_CODE, KIND_TABLE, KIND_TEXT, KIND_STORED, KINDS } content_kind;
enum { MODELLED_KINDS = KIND_STORED };

typedef struct {
    uint32_t room; // From the start of the file in memory, to whole pages of zeros.
    uint32_t size;
} unpack_boot_plan;

typedef struct {
    uint32_t sizes[MODELLED_KINDS], total;
} unpack_plan;

// A stretch of the executable. Each one's bytes follow those of the one before.
typedef struct {
    uint32_t size, to; // `to` is a place in the file on Linux, and in the image on Windows.
} unpack_piece;

typedef struct {
    uint32_t pieces, first_stored;
    // For Windows. At `imports` is, for each library: the place of its table of functions, its
    // name, their names and an empty name. A place of zero ends them.
    uint32_t entry, imports;
    uint64_t image;
} unpack_job;

// A range coder, which writes in the packer and reads in the unpacker.
typedef struct coder coder;
struct coder {
    // Returns the next bit, which is a one `ones` times in `total`. 0 < ones < total <= 2^24.
    uint32_t (*code_bit)(coder *c, uint32_t ones, uint32_t total);
    uint32_t range; // Starts at 1, and grows by a byte whenever it is below CODER_LEAST_RANGE.
};
enum { CODER_LEAST_RANGE = 1 << 24 };

// How much of the range, from its bottom, stands for a one.
static inline uint32_t coder_split(const coder *c, uint32_t ones, uint32_t total) {
    return (uint32_t)((uint64_t)c->range * ones / total);
}

// What each stage hands to the next.
typedef struct {
    coder coder;
    uint32_t value;
    const uint8_t *next; // In the end, the stored bytes.
    uint8_t *file;
    char **stack; // As the system left it.
} unpack_state;

typedef void unpack_stage(unpack_state *state, uint8_t *itself); // It never returns.

// Marks what unpack.ld puts first in a stage, and declares what it puts last.
#define UNPACK_ENTRY __attribute__((section(".entry"), used))
#define UNPACK_LINKED extern __attribute__((visibility("hidden")))

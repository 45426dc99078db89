// Whole files into memory, within a limit.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <stdint.h>

enum { MEBIBYTE = 1 << 20 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
    uint8_t *bytes; // A zero follows the last.
    size_t size;
} file_bytes;

bool file_exists(const char *path); // True only for a regular file.
bool folder_exists(const char *path);
bool path_has_extension(const char *path, const char *extension); // ".png", in any letter case.

// Changes whenever the file is saved or replaced. Zero if there is none.
uint64_t file_stamp(const char *path);

bool file_read(arena *memory, const char *path, size_t limit, file_bytes *file, error *err);

// UTF-8 text, without its byte-order mark and with every line ending as "\n". A no-break
// space, as pasted from a web page, becomes a space. NULL on failure.
char *file_read_text(arena *memory, const char *path, size_t limit, error *err);
char *text_tidy(char *text); // The same, in place.

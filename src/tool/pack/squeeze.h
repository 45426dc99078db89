// Turns an x86-64 executable into a much smaller one, which unpacks itself in memory and runs.
//
// It finds by itself which stretches are code, tables or text, models each in its own way, and
// stores what will not compress. Both ways take about three seconds for each modelled megabyte.
//
// Linux: any ELF executable. It gets the same arguments and environment.
// Windows: a PE that imports by name, and has no TLS, resources or exception handlers. It is put at
// its own base, with the small file below, so it needs no relocations. It must call ExitProcess.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
    // What each byte of the input cost. The rest of `size` is the unpacker and its headers.
    const float *bits;
} squeezed;

// About what some data would add to an executable. It takes as long as compressing it does.
size_t squeeze_estimate(const uint8_t *bytes, size_t size);

// The system is told from the executable's first bytes. The same input gives the same bytes.
// Shows its progress on stderr. The result is in `memory`.
bool squeeze(arena *memory, const uint8_t *executable, size_t size, squeezed *result, error *err);

// Where Orrery keeps what it could make again.
#pragma once

#include "load/folders.h"
#include <stdint.h>

// `name` under $ORRERY_CACHE, or else under orrery/ in the user's cache folder. It may not exist
// yet. NULL if $ORRERY_CACHE is empty.
const char *cache_folder(arena *memory, const char *name);

bool cache_make_folder(const char *path); // With its parents. False if it cannot be written in.

uint64_t cache_program_identity(void); // Changes with each build of this program.

// Tracker modules of every format that libopenmpt knows.
#pragma once

#include "base/error.h"
#include "kit/note_table.h"
#include "load/file.h"

typedef struct module module;

// Plays the module through once, silently, to fill `table`, which lives in `memory`. A module does
// not say how its samples are tuned, so the table calls the note that plays a sample at its own
// rate middle C. `path` is for errors. NULL on failure.
module *module_open(arena *memory, file_bytes file, const char *path, note_table *table,
                    error *err);
void module_close(module *player); // Accepts NULL.

bool module_is_protracker(const module *player);

// The next interleaved frames at MUSIC_RATE, in [-1, 1]; silence after the end.
void module_render(module *player, float *stereo, int frames);

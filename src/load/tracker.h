// Tracker modules of every format that libopenmpt knows.
#pragma once

#include "base/error.h"
#include "kit/note_table.h"
#include "load/file.h"

typedef struct tracker tracker;

bool tracker_knows_extension(const char *path);

// Plays the module through once, silently, to fill `table`, which lives in `memory`. A module does
// not say how its samples are tuned, so the table calls the note that plays a sample at its own
// rate middle C. `path` is for errors. NULL on failure.
tracker *tracker_open(arena *memory, file_bytes file, const char *path, note_table *table,
                      error *err);
void tracker_close(tracker *player); // Accepts NULL.

bool tracker_is_protracker(const tracker *player);

// The next interleaved frames at MUSIC_RATE, in [-1, 1]; silence after the end.
void tracker_render(tracker *player, float gain, float *stereo, int frames);

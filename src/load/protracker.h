// Assembles a score as a ProTracker module. docs/score.md says what that keeps and loses.
#pragma once

#include "kit/score.h"
#include "load/file.h"

// The bytes live in `memory`. Fails if the format cannot hold the score; `path` is for that error.
bool protracker_assemble(arena *memory, const score_events *events, const char *path,
                         file_bytes *file, error *err);

// Reads the text of a score, which docs/score.md describes, into plain data.
#pragma once

#include "base/error.h"
#include "kit/score.h"

enum { MUSIC_MAX_MINUTES = 120 };

// Cuts `text` up in place. The score and its events live in `memory`. `path` is for errors.
bool score_read(arena *memory, char *text, const char *path, score_events *events, error *err);

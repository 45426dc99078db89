// What music is made from, for a release, which would rather make its samples than carry them.
#pragma once

#include "kit/score.h"
#include "load/music.h"

const score *music_score(const music *song);     // NULL unless it is one.
const char *music_recording(const music *song);  // Its path, if it is one and is not stretched.
int64_t music_formula_frames(const music *song); // Before any stretch. Zero unless it is in C.

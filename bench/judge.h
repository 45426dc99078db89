// Measures of picture quality and cost, for those who work on scenes. See docs/performance.md.
#pragma once

#include "tool/options.h"
#include "tool/studio.h"

// Each prints a line about one row, and draws the worst that it found into `worst`.
typedef bool judge(studio *s, const production_row *row, const options *o, arena *memory,
                   picture *worst, error *err);

judge judge_flashes, judge_flicker, judge_likeness, judge_limits;

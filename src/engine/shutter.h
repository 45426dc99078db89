// When a frame's shutter is open: about the frame's instant, but never across a cut.
#pragma once

#include "engine/production.h"
#include "engine/runner.h"

typedef struct {
    double from, to;
} time_span;

// Up to `length` seconds, centred on `seconds`. It stops at the edge of any row, `+` row or
// transition, at a step of any track, and where a scene's own camera jumps.
// `scene` is the loaded module of the row that is playing.
time_span shutter_span(const production *show, module_runner *runner, module *scene, double seconds,
                       double length);

// Where sample `index` of `count` lies within its pixel, from -0.5 to 0.5. Their mean is zero.
vec2s shutter_shift(int index, int count);

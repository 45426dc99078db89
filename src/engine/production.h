// A production as plain data: all that the engine needs to draw any instant of it.
#pragma once

#include "kit/module.h"
#include "kit/sync.h"

// One line of the timeline.
typedef struct production_row {
    const char *label; // Its own, or else its scene's name.
    int scene;
    int transition; // Below zero for a hard cut.
    double start_beat, beats, transition_beats;
    double start, duration, transition_duration; // The same, in seconds.
    param_value *values;                         // One for each parameter of its scene.
    param_value *post;                           // Likewise for the post chain; not in `+` rows.
    LIST(struct production_row) overlays;        // Its `+` rows.
} production_row;

typedef struct {
    const char *title;
    double duration;
    LIST(production_row) rows;
    // Described, not compiled: see module.h. Rows refer to scenes and transitions by position.
    module_list scenes, transitions;
    module *post;
    sync_map sync;
    asset_provider assets;
} production;

// The row that is playing at `seconds`. The first and the last go on for ever.
int production_row_at(const production *show, double seconds);

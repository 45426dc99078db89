// A production as plain data: all that the engine needs to draw any instant of it.
#pragma once

#include "kit/module.h"
#include "kit/sync.h"
#include "kit/track.h"

typedef struct {
    float beat;       // Into its row.
    camera_pose pose; // Its eye, target, up and focal length.
} camera_key;

// One number of one parameter, as a Rocket track such as `corona:sun.x`.
typedef struct {
    const char *name;
    const module *owner;
    int param, component;
    key_list keys;
} param_track;

// One line of the timeline.
typedef struct production_row {
    const char *label; // Its own, or else its scene's name.
    int line;          // In the timeline.
    int scene;
    int transition; // Below zero for a hard cut.
    double start_beat, beats, transition_beats;
    double start, duration, transition_duration; // The same, in seconds.
    param_value *values;                         // One for each parameter of its scene.
    param_value *post;                           // For the post chain too. A `+` row sets none.
    LIST(camera_key) camera_keys;         // In order. Any at all replace the scene's own camera.
    LIST(struct production_row) overlays; // Its `+` rows.
} production_row;

typedef struct {
    const char *title;
    double duration;
    LIST(production_row) rows;
    // Described, not compiled: see module.h. Rows refer to scenes and transitions by position.
    module_list scenes, transitions;
    module *post;
    module_library library;   // Holds them all, and their parts.
    LIST(param_track) tracks; // One for every number, with keys or without.
    double rows_per_beat;     // Of the tracks.
    sync_map sync;
    asset_provider assets;
} production;

// Works out the row's seconds from its beats.
void production_time_row(const production *show, production_row *row);

// The row that is playing at `seconds`. The first and the last go on for ever.
int production_row_at(const production *show, double seconds);

// Whether its scene is a canvas or the like, which stretching or sampling would only blur.
bool production_has_hard_pixels(const production *show, const production_row *row);

double production_track_row(const production *show, double seconds);

// A row's `fixed` values for a scene or the post chain, as the tracks have them at `seconds`.
param_value *production_values(const production *show, const module *owner,
                               const param_value *fixed, double seconds, arena *memory);

// A frame with only its times filled in, as the row sees `seconds`.
scene_frame production_frame(const production *show, const production_row *row, double seconds);

// On a smooth path through the row's camera keys, of which there must be one. It rests at the ends.
camera_pose production_camera(const production_row *row, float beat);

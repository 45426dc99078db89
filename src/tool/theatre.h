// Draws a production in a window, as large and as well as the frame rate allows.
#pragma once

#include "engine/demo.h"
#include "engine/governor.h"
#include "platform/platform.h"
#include "tool/options.h"
#include "tool/scout.h"

typedef struct {
    arena memory;
    const production *show;
    window *window;
    gfx_context *gfx;
    demo *demo;
    scout scout;
    quality_level
        quality;         // Of every frame if it does not adapt, and otherwise the least of a still.
    governor *governors; // One for each row, or NULL if it does not adapt.
    double frame_seconds; // What a frame takes lately.

    // How far a simulation has caught up, from 0 to 1, if the last frame was unfinished.
    bool is_catching_up;
    float caught_up;

    // Of a frame that is drawn and not yet shown.
    double started_at; // Zero if its time teaches nothing.
    governor *learner;
    int room_width, room_height;
} theatre;

bool theatre_open(theatre *t, const production *show, const options *o, error *err);
void theatre_close(theatre *t); // Also after a failed open.

// Prepares every row behind a loading bar. If the user quits meanwhile, the process ends there.
bool theatre_load(theatre *t, error *err);

// Goes over to a newer reading of the production. On failure nothing has changed.
bool theatre_switch(theatre *t, const production *show, error *err);

// The request's size is the room that there is, and its quality is chosen here. A still fills the
// room, however slow that is; any other frame may be smaller.
bool theatre_draw(theatre *t, demo_request request, bool still, demo_frame *frame, error *err);

// Stretches a picture over the window and shows it.
void theatre_present(theatre *t, gfx_texture screen);

// Draws a production in a window, as large and as well as the frame rate allows.
#pragma once

#include "engine/pace.h"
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
    // Of every frame if it does not adapt, and otherwise the least of a still.
    quality_level quality;
    pacer pace; // It has no governors if it does not adapt.

    // How far a simulation has caught up, from 0 to 1, if the last frame was unfinished.
    bool is_catching_up;
    float caught_up;

    double started_at; // Of a frame that is not yet shown. Zero if its time teaches nothing.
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

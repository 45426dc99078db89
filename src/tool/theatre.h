// Draws a production in a window, as large and as well as the frame rate allows.
#pragma once

#include "engine/demo.h"
#include "engine/governor.h"
#include "platform/platform.h"
#include "tool/options.h"

typedef struct {
    arena memory;
    const production *show;
    window *window;
    gfx_context *gfx;
    demo *demo;
    quality_level
        quality;         // Of every frame if it does not adapt, and otherwise the least of a still.
    governor *governors; // One for each row, or NULL if it does not adapt.
    double frame_seconds; // What a frame takes lately.
} theatre;

bool theatre_open(theatre *t, const production *show, const options *o, error *err);
void theatre_close(theatre *t); // Also after a failed open.

// Prepares every row behind a loading bar. If the user quits meanwhile, the process ends there.
bool theatre_load(theatre *t, error *err);

// Both choose the request's size and quality. A still is the size of the window, however slow.
bool theatre_show(theatre *t, demo_request request, error *err);
bool theatre_show_still(theatre *t, demo_request request, error *err);

// Draws a production with no display.
#pragma once

#include "engine/demo.h"
#include "platform/platform.h"
#include "tool/picture.h"

typedef struct {
    const production *show;
    arena memory;
    headless *context;
    gfx_context *gfx;
    demo *demo;
} studio;

typedef enum { BAKE_AFRESH, BAKE_WITH_CACHE } bake_policy;

bool studio_open(studio *s, const production *show, bake_policy policy, error *err);
void studio_close(studio *s); // Also after a failed open.

// A simulation's long catch-up is reported on stderr, unless the request has its own listener.
bool studio_draw(studio *s, const demo_request *request, demo_frame *frame, error *err);
bool studio_capture(studio *s, const demo_request *request, arena *memory, picture *shot,
                    error *err);

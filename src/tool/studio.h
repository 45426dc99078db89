// Draws a production with no display.
#pragma once

#include "engine/demo.h"
#include "platform/platform.h"
#include "tool/picture.h"

typedef struct {
    headless *context;
    gfx_context *gfx;
    demo *demo;
} studio;

bool studio_open(studio *s, const production *show, error *err);
void studio_close(studio *s); // Also after a failed open.

bool studio_capture(studio *s, const demo_request *request, arena *memory, picture *shot,
                    error *err);

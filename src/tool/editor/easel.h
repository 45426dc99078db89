// Paints the interface, and keeps the pictures that it shows.
#pragma once

#include "gfx/host.h"
#include "tool/editor/ui.h"

typedef struct {
    gfx_context *gfx;
    gfx_program paint, develop;
    gfx_texture font, screen;
    gfx_mesh mesh;
    float scale;
    double begun_at, frame_seconds;
} easel;

bool easel_open(easel *e, gfx_context *gfx, error *err);
void easel_close(easel *e); // Also after a failed open.

void easel_begin(easel *e, int width, int height, float scale);
gfx_texture easel_end(easel *e); // The whole window.

// Copies a target into `*kept`, which is made or made anew to fit it.
void easel_keep(easel *e, gfx_texture target, gfx_texture *kept);

// Makes any kept target fit to be seen, in `*shown`: its light, depth or alpha, times `gain`.
void easel_develop(easel *e, gfx_texture kept, float gain, bool alpha, gfx_texture *shown);

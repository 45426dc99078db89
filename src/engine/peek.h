// Keeps what passes drew, and makes a picture of any of it: light, depth, data, a volume or a cube.
// The tool draws the making-of's stills with this, and the site its live passes.
#pragma once

#include "kit/module.h"

// All the draws with one label are one pass, and its picture is what the last of them left.
typedef struct {
    const char *label;
    gfx_texture_desc shape;
    int draws;          // Since peek_begin.
    uint64_t order;     // Of its last draw, among all that have been seen.
    bool wanted;        // Set this to have `sheet` kept.
    bool is_bake;       // Set this if it is known to be one, which is then always kept.
    bool baked;         // Its last draw came while `baking` or `is_bake` was set.
    bool fills_frame;   // It has the frame's proportions, and is no bake.
    gfx_texture target; // Of its last draw. It may be gone.
    const char *under;  // The pass that drew into that just before, in the same frame, or NULL.
    gfx_texture sheet;  // Its target, laid flat. It lasts until the pass is kept again.
} peeked_pass;

// Fill in `library` as module.h says, and zero the rest. It must then stay where it is.
typedef struct {
    module_library library;
    LIST(peeked_pass) passes;
    bool baking; // While this is set, every pass is kept.

    int width, height;
    uint64_t seen;
    bool is_busy;
    module *flat, *volume, *cube, *measure, *develop;
    gfx_texture levels, picture;
} peek;

bool peek_open(peek *p, error *err);
void peek_close(peek *p);

// Round a frame of this size.
void peek_begin(peek *p, int width, int height);
void peek_end(peek *p);

// Adds the pass if it is not known. The address is good until another is added.
peeked_pass *peek_pass(peek *p, const char *label);

// As sRGB bytes, which last until the next call. The pass must have a sheet. With `spotlit`,
// whatever it left as the pass under it had it is dimmed, if that pass has a sheet too.
gfx_texture peek_picture(peek *p, const peeked_pass *pass, bool spotlit, int width, int height);

int peek_channels(gfx_format format);

// What a real lens adds to the post chain: depth of field, and flares.
#pragma once

#include <orrery/frame.h>

typedef struct {
    gfx_program circle, across, slanted, merge;
    gfx_program source, blur, ghosts, sum;
} lens;

void lens_load(lens *s, scene_loader *load);

// Blurs `f->hdr` in place, by the inputs `picture` (the same), `depth` and `camera_clip`.
void lens_defocus(const lens *s, const scene_frame *f);

bool lens_has_flares(const scene_frame *f);

// `glow` times `strength`, plus the flares of `bright`. All three are a quarter of the frame's
// size.
gfx_texture lens_add_flares(const lens *s, const scene_frame *f, gfx_texture bright,
                            gfx_texture glow, float strength);

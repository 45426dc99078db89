// Meshes with smooth edges. They are drawn first, into a layer, and the backdrop goes behind them:
//
//     mesh_layer layer = layer_begin(f);
//     instances_draw(f, &ships, &(gfx_pass_desc){
//         .program = s->hull, .target = layer.color, .depth = layer.depth});
//     gfx_texture depth = layer_resolve(f, layer);
//     scene_pass(f, &(gfx_pass_desc){.program = s->sky});
//
// With "kit/layer.glsl", the mesh's shader ends `frag_color = layer_encode(light)` and the
// backdrop's `return layer_over(pixel, sky)`. If the backdrop is already in the frame, draw
// "kit/layer.frag" with GFX_BLEND_OVER instead. Glows follow, into `hdr`, tested against `depth`.
#pragma once

#include <orrery/frame.h>

typedef struct {
    gfx_texture color, depth;
} mesh_layer;

// Cleared, and the size of the frame.
mesh_layer layer_begin(const scene_frame *f);

// The layer with one sample to a pixel, in which what smooths its own edges is cheaper to draw.
mesh_layer layer_flatten(const scene_frame *f, mesh_layer layer);

// Provides the layer to later passes, and returns its depth as a plain texture.
gfx_texture layer_resolve(const scene_frame *f, mesh_layer layer);

// Bakes the tile from which every sheet of plasma is made.
#include "common/plasma.h"

enum { TILE_SIZE = 1024 };

static void plasma_load(void *state, scene_loader *load) {
    *(gfx_program *)state = scene_program(load, "common/plasma_paint.frag");
}

static void plasma_bake(void *state, const scene_frame *f) {
    gfx_texture tile = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"plasma", TILE_SIZE, TILE_SIZE, .format = GFX_RGBA8,
                                    .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = *(gfx_program *)state, .target = tile});
    scene_provide(f, gfx_sampler("plasma_tile", tile));
}

const scene_desc plasma_part = {
    .name = "plasma", .state_size = sizeof(gfx_program), .load = plasma_load, .bake = plasma_bake};

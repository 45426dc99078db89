// Bakes the tubes, and the tile of strands that covers them.
#include "common/tunnel.h"

#include <orrery/mesh.h>

enum { TILE_SIZE = 1024 };

static void tunnel_load(void *state, scene_loader *load) {
    tunnel *s = state;
    s->paint = scene_program(load, "common/strands_paint.frag");
}

// A grid whose x runs round the tube and whose y runs from its near end to its far end, each from
// 0 to 1. The far triangles come first, so that a bend hides what lies beyond it.
static gfx_mesh tube_mesh(const scene_frame *f, uint32_t sides, uint32_t rings) {
    mesh_builder tube = {.memory = f->scratch};
    uint32_t row = sides + 1;
    for (uint32_t ring = 0; ring <= rings; ring++) {
        for (uint32_t side = 0; side <= sides; side++) {
            uint32_t last = mesh_vertex(
                &tube, VEC3((float)side / (float)sides, 1 - (float)ring / (float)rings, 0));
            if (ring > 0 && side > 0) mesh_quad(&tube, last - row - 1, last - row, last, last - 1);
        }
    }
    return mesh_upload(f->gfx, &tube);
}

static void tunnel_bake(void *state, const scene_frame *f) {
    tunnel *s = state;
    s->coarse = tube_mesh(f, 32, 20);
    s->fine = tube_mesh(f, 72, 44);
    gfx_texture tile = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"strands", TILE_SIZE, TILE_SIZE, .format = GFX_RGBA8,
                                    .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->paint, .target = tile});
    scene_provide(f, gfx_sampler("strands_tile", tile));
}

const scene_desc tunnel_part = {
    .name = "tunnel", .state_size = sizeof(tunnel), .load = tunnel_load, .bake = tunnel_bake};

void tunnel_draw(const scene_frame *f, gfx_mesh tube, gfx_program program, gfx_texture target,
                 int walls) {
    for (int wall = 0; wall < walls; wall++) {
        scene_pass(f, &(gfx_pass_desc){.program = program,
                                       .inputs = GFX_INPUTS(gfx_int("wall", wall)),
                                       .target = target,
                                       .mesh = tube,
                                       .two_sided = true,
                                       .blend = GFX_BLEND_OVER});
    }
}

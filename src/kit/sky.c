// The diffuse half of the celestial sphere: the galactic band, painted once into a map.
#include "kit/parts.h"

static void sky_load(void *state, scene_loader *load) {
    *(gfx_program *)state = scene_program(load, "kit/sky_band.frag");
}

static void sky_bake(void *state, const scene_frame *f) {
    gfx_texture map = gfx_texture_create(f->gfx, &(gfx_texture_desc){.label = "galactic band",
                                                                     .width = 4096,
                                                                     .height = 768,
                                                                     .wrap = GFX_WRAP_REPEAT_X});
    scene_pass(f, &(gfx_pass_desc){.program = *(gfx_program *)state, .target = map});
    scene_provide(f, gfx_sampler("sky_map", map));
}

const scene_desc sky_part = {
    .name = "sky", .state_size = sizeof(gfx_program), .load = sky_load, .bake = sky_bake};

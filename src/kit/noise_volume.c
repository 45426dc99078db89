// The tileable noise volume, the raw material of every cloud.
#include "kit/parts.h"

enum { VOLUME_SIZE = 128 };

static void volume_load(void *state, scene_loader *load) {
    *(gfx_program *)state = scene_program(load, "kit/noise_volume.grid");
}

static void volume_bake(void *state, const scene_frame *f) {
    gfx_texture volume = gfx_texture_create(f->gfx, &(gfx_texture_desc){
                                                        .label = "noise volume",
                                                        .width = VOLUME_SIZE,
                                                        .height = VOLUME_SIZE,
                                                        .layers = VOLUME_SIZE,
                                                        .format = GFX_RG8,
                                                        .wrap = GFX_WRAP_REPEAT,
                                                    });
    scene_pass(f, &(gfx_pass_desc){.program = *(gfx_program *)state, .target = volume});
    scene_provide(f, gfx_sampler("noise_volume", volume));
}

const scene_desc noise_volume_part = {.name = "noise_volume",
                                      .state_size = sizeof(gfx_program),
                                      .load = volume_load,
                                      .bake = volume_bake};

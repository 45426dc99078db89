#include "common/cloudscape/cloudscape.h"

cloudscape cloudscape_load(scene_loader *load, const char *shape) {
    cloudscape clouds = {.shape = scene_program(load, shape)};
    clouds.light = scene_program(load, "common/cloudscape/light.grid");
    return clouds;
}

void cloudscape_bake(const cloudscape *clouds, const scene_frame *f, float low, float high,
                     float core) {
    gfx_texture_desc desc = {"cloudscape", 256, 256, .layers = 48};
    gfx_texture lit = gfx_texture_create(f->gfx, &desc);
    desc.format = GFX_R16F;
    gfx_texture shape = scene_scratch(f, &desc);

    scene_provide(f, gfx_vec3("cloud_extent", VEC3(low, high, core)));
    scene_pass(f, &(gfx_pass_desc){.program = clouds->shape, .target = shape});
    scene_pass(f, &(gfx_pass_desc){.program = clouds->light,
                                   .target = lit,
                                   .inputs = GFX_INPUTS(gfx_sampler("cloud_volume", shape))});
    scene_provide(f, gfx_sampler("cloud_volume", lit));
}

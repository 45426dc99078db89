#include "common/sky.h"

cloudy_sky cloudy_sky_load(scene_loader *load) {
    return cloudy_sky_load_with(load, "common/clouds.frag");
}

cloudy_sky cloudy_sky_load_with(scene_loader *load, const char *own_clouds_frag) {
    cloudy_sky sky = {.clouds = scene_program(load, own_clouds_frag)};
    sky.smooth = scene_program(load, "common/clouds_smooth.frag");
    return sky;
}

void cloudy_sky_draw(const cloudy_sky *sky, const scene_frame *f) {
    float scale = by_quality(f, 0.35f, 0.55f, 1);
    gfx_texture rough = scene_target(f, GFX_RGBA16F, scale);
    gfx_texture picture = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = sky->clouds, .target = rough});
    scene_pass(f, &(gfx_pass_desc){.program = sky->smooth,
                                   .target = picture,
                                   .inputs = GFX_INPUTS(gfx_sampler("rough", rough))});
    scene_provide(f, gfx_sampler("sky_picture", picture));
}

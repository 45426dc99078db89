// Bakes a gas giant's clouds, by carrying coloured bands along its jets, eddies and storms.
#include "gas_giant.h"

enum { WIND_SIZE = 896, CLOUD_SIZE = 2048 };

typedef struct {
    gfx_program wind, clouds;
} gas_giant;

static void gas_giant_load(void *state, scene_loader *load) {
    gas_giant *s = state;
    s->wind = scene_program(load, "common/gas_giant_wind.frag");
    s->clouds = scene_program(load, "common/gas_giant_clouds.frag");
}

static gfx_texture wind_in_era(const gas_giant *s, const scene_frame *f, float era) {
    gfx_texture wind = scene_scratch(
        f, &(gfx_texture_desc){"giant's wind", WIND_SIZE, WIND_SIZE, .wrap = GFX_WRAP_REPEAT_X});
    scene_pass(f, &(gfx_pass_desc){.program = s->wind,
                                   .target = wind,
                                   .inputs = GFX_INPUTS(gfx_float("era", era))});
    return wind;
}

static void gas_giant_bake(void *state, const scene_frame *f) {
    const gas_giant *s = state;
    // A steady wind only winds spirals. One that changes also folds them into filaments.
    gfx_texture early = wind_in_era(s, f, 0);
    gfx_texture late = wind_in_era(s, f, 1);
    gfx_texture clouds = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"giant's clouds", CLOUD_SIZE, CLOUD_SIZE, .format = GFX_RGBA8,
                                    .wrap = GFX_WRAP_REPEAT_X, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->clouds,
                                   .target = clouds,
                                   .inputs = GFX_INPUTS(gfx_sampler("early_wind", early),
                                                        gfx_sampler("late_wind", late))});
    scene_provide(f, gfx_sampler("giant_cloud_map", clouds));
}

const scene_desc part_gas_giant = {.name = "gas_giant",
                                   .state_size = sizeof(gas_giant),
                                   .load = gas_giant_load,
                                   .bake = gas_giant_bake};

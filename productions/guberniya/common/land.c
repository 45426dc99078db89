#include "common/land.h"
#include "common/shot.h"

enum { MAP_SIZE = 2048, SHADOWS_SIZE = 96, MOST_ROWS = 2880 /* Supersampling stops here. */ };

typedef struct {
    gfx_program heights, survey;
} land_map;

static void map_load(void *state, scene_loader *load) {
    land_map *s = state;
    s->heights = scene_program(load, "common/land/heights.frag");
    s->survey = scene_program(load, "common/land/survey.frag");
}

static void map_bake(void *state, const scene_frame *f) {
    const land_map *s = state;
    gfx_texture_desc desc = {
        .label = "land", .width = MAP_SIZE, .height = MAP_SIZE, .mipmaps = true};
    gfx_texture map = gfx_texture_create(f->gfx, &desc);
    desc.format = GFX_R32F; // Slopes taken from half floats would be terraced.
    desc.mipmaps = false;
    gfx_texture heights = scene_scratch(f, &desc);
    scene_pass(f, &(gfx_pass_desc){.program = s->heights, .target = heights});
    scene_pass(f, &(gfx_pass_desc){.program = s->survey,
                                   .target = map,
                                   .inputs = GFX_INPUTS(gfx_sampler("heights", heights))});
    scene_provide(f, gfx_sampler("land_mipmaps", map));
    // A march would pay for mipmaps at every step.
    scene_provide(
        f,
        (gfx_input){.name = "land_map", .texture = map, .sampling = {.filter = GFX_FILTER_LINEAR}});
}

const scene_desc land_part = {
    .name = "land", .state_size = sizeof(land_map), .load = map_load, .bake = map_bake};

land_view land_view_load(scene_loader *load) {
    scene_use(load, &land_part);
    land_view land = {.clouds = scene_program(load, "common/land/clouds.frag")};
    land.smooth = scene_program(load, "common/clouds_smooth.frag");
    land.trace = scene_program(load, "common/land/trace.frag");
    land.shadows = scene_program(load, "common/land/shadows.frag");
    land.light = scene_program(load, "common/land/light.frag");
    land.slopes = scene_program(load, "common/land/slopes.frag");
    land.plain = scene_program(load, "common/land/plain.frag");
    land.finish = scene_program(load, "common/land/finish.frag");
    return land;
}

// Draws into a new target, and provides that to the passes that follow.
static void stage(const scene_frame *f, gfx_program program, gfx_texture target, const char *name) {
    scene_pass(f, &(gfx_pass_desc){.program = program, .target = target});
    scene_provide(f, gfx_sampler(name, target));
}

static void draw_light(const land_view *land, const scene_frame *f, float scale) {
    int size = scene_float(f, "shafts") > 0 ? SHADOWS_SIZE : 1;
    gfx_texture_desc shadows = {
        .label = "shadows in the air", .width = size, .height = size, .format = GFX_R16F};
    stage(f, land->shadows, scene_scratch(f, &shadows), "land_shadows");
    gfx_pass_desc pass = {.program = land->light, .target = scene_target(f, GFX_RGBA16F, scale)};
    pass.target2 = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &pass);
    scene_provide(f, gfx_sampler("land_light", pass.target));
    scene_provide(f, gfx_sampler("plain_light", pass.target2));
}

// The plain lies over its images, and only under the horizon.
static void draw_surfaces(const land_view *land, const scene_frame *f, float scale) {
    gfx_texture slopes = scene_target(f, GFX_RGBA16F, scale);
    gfx_texture whole = scene_target(f, GFX_RGBA16F, scale);
    stage(f, land->slopes, slopes, "land_picture");
    gfx_texture_copy(f->gfx, slopes, whole);
    scene_pass(f, &(gfx_pass_desc){.program = land->plain,
                                   .target = whole,
                                   .scissor = shot_rows_below(f, whole, 0)});
    scene_provide(f, gfx_sampler("land_picture", whole));
}

void land_view_draw(const land_view *land, const scene_frame *f, float scale, float showing) {
    float step = clamp(ceilf(5 * showing), 1, 5) / 5; // Few sizes, few targets.
    float thrift = by_quality(f, step, mix(step, 1, 0.2f), 1);
    scale = thrift * fminf(scale, clamp(MOST_ROWS / (float)f->height, 1, scene_largest_scale(f)));
    scene_provide(f, gfx_sampler("land_distances", scene_target(f, GFX_R32F, 0))); // Not yet read.
    scene_provide(f, gfx_int("land_scouting", true));
    stage(f, land->trace, scene_target(f, GFX_R32F, scale / 4), "land_distances");
    scene_provide(f, gfx_int("land_scouting", false));
    stage(f, land->trace, scene_target(f, GFX_R32F, scale), "land_distances");
    float sky_scale = fminf(thrift * by_quality(f, 0.35f, 0.6f, 1), scale);
    stage(f, land->clouds, scene_target(f, GFX_RGBA16F, sky_scale), "rough");
    stage(f, land->smooth, scene_target(f, GFX_RGBA16F, sky_scale), "sky_picture");
    draw_light(land, f, scale / 2);
    draw_surfaces(land, f, scale);
    scene_pass(f, &(gfx_pass_desc){.program = land->finish,
                                   .target = f->hdr,
                                   .depth = scene_depth(f),
                                   .depth_mode = GFX_DEPTH_REPLACE});
}

// The bombers go out, over a sea of cloud. The leader stays at the origin, and the cloud goes by.
#include "common/cloudscape/cloudscape.h"
#include "common/shot.h"
#include "common/squadron/squadron.h"

typedef struct {
    cloudscape sea;
    gfx_program clouds, smooth, sky;
    const squadron *squadron;
} bombers;

static void bombers_load(void *state, scene_loader *load) {
    bombers *s = state;
    s->sea = cloudscape_load(load, "scenes/bombers/sea.grid");
    s->clouds = scene_program(load, "scenes/bombers/clouds.frag");
    s->smooth = scene_program(load, "common/clouds_smooth.frag");
    s->sky = scene_program(load, "scenes/bombers/sky.frag");
    s->squadron = scene_use(load, &squadron_part);
}

static void bombers_bake(void *state, const scene_frame *f) {
    cloudscape_bake(&((const bombers *)state)->sea, f, -1500, 1300, 5000);
}

static camera_pose bombers_camera(const void *state, const scene_frame *f) {
    (void)state;
    return scene_shot(f, 2, 20000);
}

static void bombers_draw(const void *state, const scene_frame *f) {
    const bombers *s = state;
    float scale = by_quality(f, 0.34f, 0.68f, 1);
    gfx_texture rough = scene_target(f, GFX_RGBA16F, scale);
    gfx_texture picture = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->clouds, .target = rough});
    scene_pass(f, &(gfx_pass_desc){.program = s->smooth,
                                   .target = picture,
                                   .inputs = GFX_INPUTS(gfx_sampler("rough", rough))});
    scene_pass(f, &(gfx_pass_desc){.program = s->sky,
                                   .inputs = GFX_INPUTS(gfx_sampler("sky_picture", picture))});
    squadron_draw(s->squadron, f, VEC3(0, 0, 0), 0, 800, 0);
}

const scene_desc scene_bombers = {.name = "bombers",
                                  .state_size = sizeof(bombers),
                                  .params = (const param_desc[]){SHOT_PARAMS, {0}},
                                  .load = bombers_load,
                                  .bake = bombers_bake,
                                  .camera = bombers_camera,
                                  .draw = bombers_draw};

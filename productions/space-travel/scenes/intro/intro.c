// A cracktro of 1990: copper bars, a chrome logo that bounces in, and a sine scroller over water.
// Then it turns out to have depth, and the camera leaves through it for the stars.
// Each layer is a pass over just the pixels that it can touch, and the logo lies over the bars.
#include "staging.h"

typedef struct {
    gfx_program sky, image, water, bars, star, logo, glint, scroller;
} intro;

// The rows of a target `height` high that are below the horizon.
static int wet_rows(const scene_frame *f, int height) {
    return (int)clamp(ceilf(0.5f * (staging_horizon(f) + 1) * (float)height), 0, (float)height);
}

// The ripples break up the logo's image, so that is drawn small.
static gfx_texture draw_image(const intro *s, const scene_frame *f) {
    const int RIPPLE_ROWS = 4;
    gfx_texture image = scene_target(f, GFX_RGBA16F, 0.5f);
    gfx_texture_desc size = gfx_texture_info(f->gfx, image);
    gfx_rect wet = {0, 0, size.width, wet_rows(f, size.height) + RIPPLE_ROWS};
    scene_pass(f, &(gfx_pass_desc){.program = s->image, .target = image, .scissor = wet});
    return image;
}

// From the front to the back, and only where the logo has left the `depth` open.
static void draw_backdrop(const intro *s, const scene_frame *f, gfx_texture depth) {
    int shore = wet_rows(f, f->height);
    gfx_rect sky = {0, shore, f->width, f->height - shore};
    gfx_pass_desc pass = {
        .target = f->hdr, .depth = depth, .depth_mode = GFX_DEPTH_TEST, .blend = GFX_BLEND_UNDER};

    pass.program = s->star;
    if (staging_starlight(f) > 0) scene_pass(f, &pass);

    pass.program = s->bars;
    if (staging_opening(f) <= 0) pass.scissor = sky; // Until then they keep clear of the water.
    scene_pass(f, &pass);

    pass.program = s->sky;
    pass.scissor = sky;
    scene_pass(f, &pass);

    if (shore == 0) return;
    pass.program = s->water;
    pass.scissor = (gfx_rect){0, 0, f->width, shore};
    pass.inputs = GFX_INPUTS(gfx_sampler("mirror_image", draw_image(s, f)));
    scene_pass(f, &pass);
}

static void intro_draw(const void *state, const scene_frame *f) {
    const intro *s = state;
    staging_provide(f);
    gfx_texture depth = scene_target(f, GFX_DEPTH, 1);
    gfx_clear(f->gfx, depth);
    gfx_clear(f->gfx, f->hdr);
    if (staging_launch(f) < 1)
        scene_pass(
            f, &(gfx_pass_desc){.program = s->logo, .quads = 1, .target = f->hdr, .depth = depth});
    draw_backdrop(s, f, depth);
    scene_pass(f, &(gfx_pass_desc){.program = s->glint, .quads = 1, .blend = GFX_BLEND_ADD});
    scene_pass(f, &(gfx_pass_desc){.program = s->scroller, .quads = 1, .blend = GFX_BLEND_OVER});
}

static void intro_load(void *state, scene_loader *load) {
    intro *s = state;
    s->sky = scene_program(load, "scenes/intro/sky.frag");
    s->image = scene_program(load, "scenes/intro/image.frag");
    s->water = scene_program(load, "scenes/intro/water.frag");
    s->bars = scene_program(load, "scenes/intro/bars.frag");
    s->star = scene_program(load, "scenes/intro/star.frag");
    s->logo = scene_geometry_program(load, "scenes/intro/logo.vert", "scenes/intro/logo.frag");
    s->glint = scene_geometry_program(load, "scenes/intro/glint.vert", "scenes/intro/glint.frag");
    s->scroller =
        scene_geometry_program(load, "scenes/intro/scroller.vert", "scenes/intro/scroller.frag");
}

static camera_pose intro_camera(const void *state, const scene_frame *f) {
    (void)state;
    return staging_camera(f);
}

const scene_desc scene_intro = {
    .name = "intro",
    .state_size = sizeof(intro),
    .params =
        (const param_desc[]){FLOAT_PARAM("copper_speed", 1, 0, 4, "Turns of the bars in 18 beats"),
                             NOTES_PARAM("kick", "kick", "What flashes the bars"),
                             {0}},
    .load = intro_load,
    .camera = intro_camera,
    .draw = intro_draw};

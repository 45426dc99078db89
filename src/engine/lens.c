#include "engine/lens.h"

#include "base/features.h"

// Flares are drawn at sizes of their own, so that they cover the same part of any frame.
enum { GHOST_ROWS = 72, STREAK_ROWS = 180, STREAK_COLUMNS_A_HEIGHT = 48 };

void lens_load(lens *s, scene_loader *load) {
    if (HAS(DEFOCUS)) {
        s->circle = scene_program(load, "post/defocus_circle.frag");
        s->across = scene_program(load, "post/defocus_across.frag");
        s->slanted = scene_program(load, "post/defocus_slanted.frag");
        s->merge = scene_program(load, "post/defocus_merge.frag");
    }
    if (!HAS(GHOSTS) && !HAS(STREAKS)) return;
    s->source = scene_program(load, "post/flare_source.frag");
    s->blur = scene_program(load, "post/flare_blur.frag");
    if (HAS(GHOSTS)) s->ghosts = scene_program(load, "post/flare_ghosts.frag");
    s->sum = scene_program(load, "post/flare_sum.frag");
}

// Runs a program into a new texture of this shape.
static gfx_texture filter(const scene_frame *f, const gfx_texture_desc *shape, gfx_program program,
                          gfx_inputs inputs) {
    gfx_texture target = scene_scratch(f, shape);
    scene_pass(f,
               &(gfx_pass_desc){
                   .label = shape->label, .program = program, .target = target, .inputs = inputs});
    return target;
}

void lens_defocus(const lens *s, const scene_frame *f) {
    gfx_texture_desc half = {"post/focus", .width = (f->width + 1) / 2,
                             .height = (f->height + 1) / 2};
    gfx_texture circles = filter(f, &half, s->circle, (gfx_inputs){0});
    circles = filter(f, &half, s->across, GFX_INPUTS(gfx_sampler("circles", circles)));
    circles = filter(f, &half, s->slanted, GFX_INPUTS(gfx_sampler("circles", circles)));
    scene_pass(f, &(gfx_pass_desc){.label = half.label,
                                   .program = s->merge,
                                   .blend = GFX_BLEND_OVER,
                                   .inputs = GFX_INPUTS(gfx_sampler("circles", circles))});
}

static gfx_texture blur(const lens *s, const scene_frame *f, const gfx_texture_desc *shape,
                        gfx_texture bright, vec2s stride, float decay) {
    return filter(f, shape, s->blur,
                  GFX_INPUTS(gfx_sampler("bright", bright), gfx_vec2("stride", stride),
                             gfx_float("decay", decay)));
}

static gfx_texture_desc flare_shape(const scene_frame *f, int columns_a_height, int rows) {
    int columns = columns_a_height * f->width / f->height;
    return (gfx_texture_desc){
        "post/flares", .width = max_int(min_int(columns, 4 * columns_a_height), 1), .height = rows};
}

static gfx_texture draw_ghosts(const lens *s, const scene_frame *f, gfx_texture bright) {
    gfx_texture_desc shape = flare_shape(f, GHOST_ROWS, GHOST_ROWS);
    bright = filter(f, &shape, s->source, GFX_INPUTS(gfx_sampler("bright", bright)));
    bright = blur(s, f, &shape, bright, VEC2(1, 0), 0.7f);
    bright = blur(s, f, &shape, bright, VEC2(0.5f, 0.866f), 0.7f);
    bright = blur(s, f, &shape, bright, VEC2(-0.5f, 0.866f), 0.7f);
    return filter(f, &shape, s->ghosts, GFX_INPUTS(gfx_sampler("bright", bright)));
}

static gfx_texture draw_streaks(const lens *s, const scene_frame *f, gfx_texture bright) {
    int rows = min_int(gfx_texture_info(f->gfx, bright).height, STREAK_ROWS);
    gfx_texture_desc shape = flare_shape(f, STREAK_COLUMNS_A_HEIGHT, rows);
    bright = filter(f, &shape, s->source, GFX_INPUTS(gfx_sampler("bright", bright)));
    for (int stride = 1; stride <= 8; stride *= 2)
        bright = blur(s, f, &shape, bright, VEC2((float)stride, 0), 0.55f);
    return bright;
}

static bool has_ghosts(const scene_frame *f) {
    return HAS(GHOSTS) && (scene_float(f, "ghosts") > 0 || scene_float(f, "halo") > 0);
}

bool lens_has_flares(const scene_frame *f) {
    return has_ghosts(f) || (HAS(STREAKS) && scene_float(f, "streaks") > 0);
}

static void add(const lens *s, const scene_frame *f, gfx_texture sum, gfx_texture flare,
                vec3s tint) {
    scene_pass(f, &(gfx_pass_desc){
                      .label = "post/flares",
                      .program = s->sum,
                      .target = sum,
                      .blend = GFX_BLEND_ADD,
                      .inputs = GFX_INPUTS(gfx_sampler("bright", flare), gfx_vec3("tint", tint))});
}

gfx_texture lens_add_flares(const lens *s, const scene_frame *f, gfx_texture bright,
                            gfx_texture glow, float strength) {
    gfx_texture_desc shape = gfx_texture_info(f->gfx, glow);
    gfx_texture sum = scene_scratch(f, &shape);
    gfx_clear(f->gfx, sum);
    add(s, f, sum, glow, glms_vec3_fill(strength));
    if (has_ghosts(f)) add(s, f, sum, draw_ghosts(s, f, bright), glms_vec3_one());
    float streaks = scene_float(f, "streaks");
    if (HAS(STREAKS) && streaks > 0)
        add(s, f, sum, draw_streaks(s, f, bright),
            glms_vec3_scale(scene_vec3(f, "streak_tint"), streaks));
    return sum;
}

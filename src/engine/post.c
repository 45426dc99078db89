// Bloom is a pyramid that starts at a quarter of the frame's size; one pass then does all the rest.
// The other effects are passes or programs of their own, so that they cost nothing while off.
#include "engine/post.h"

#include "base/features.h"
#include "engine/lens.h"

enum { MAX_LEVELS = 12, COARSEST_ROWS = 8 };

typedef struct {
    gfx_program gather, down, up, composite, graded, fxaa;
    lens lens;
} post;

static void post_load(void *state, scene_loader *load) {
    post *s = state;
    s->gather = scene_program(load, "post/bloom_gather.frag");
    s->down = scene_program(load, "post/bloom_down.frag");
    s->up = scene_program(load, "post/bloom_up.frag");
    s->composite = scene_geometry_program(load, "post/composite.vert", "post/composite.frag");
    if (HAS(GRADE))
        s->graded = scene_geometry_program(load, "post/graded.vert", "post/graded.frag");
    if (HAS(FXAA)) s->fxaa = scene_geometry_program(load, "post/composite.vert", "post/fxaa.frag");
    lens_load(&s->lens, load);
}

// A level's share of the glow depends on how many rows it has, not on its place in the pyramid,
// so the glow covers the same part of the frame at any size.
static float level_weight(const scene_frame *f, gfx_texture level) {
    float octave = log2f((float)gfx_texture_info(f->gfx, level).height);
    float window = smoothstep(1.5f, 3, octave) * smoothstep(9, 6, octave);
    return window * powf(scene_float(f, "spread"), 6 - octave) + 1e-4f;
}

static gfx_texture gather_bright(const post *s, const scene_frame *f) {
    gfx_texture bright = scene_scratch(f, &(gfx_texture_desc){"bloom", .width = (f->width + 3) / 4,
                                                              .height = (f->height + 3) / 4});
    scene_pass(f, &(gfx_pass_desc){.label = "post/bloom", .program = s->gather, .target = bright});
    return bright;
}

static gfx_texture draw_bloom(const post *s, const scene_frame *f, gfx_texture bright) {
    gfx_texture levels[MAX_LEVELS] = {bright};
    gfx_texture_desc desc = gfx_texture_info(f->gfx, bright);
    int last = 0;
    for (; desc.height > COARSEST_ROWS && last + 1 < MAX_LEVELS; last++) {
        desc.width = (desc.width + 1) / 2;
        desc.height = (desc.height + 1) / 2;
        levels[last + 1] = scene_scratch(f, &desc);
        scene_pass(f, &(gfx_pass_desc){.label = "post/bloom",
                                       .program = s->down,
                                       .target = levels[last + 1],
                                       .inputs = GFX_INPUTS(gfx_sampler("finer", levels[last]))});
    }
    // Each pass makes the weighted mean of a level and all the coarser ones.
    gfx_texture glow = levels[last];
    float total = level_weight(f, glow);
    for (int i = last - 1; i >= 0; i--) {
        gfx_texture coarser = glow;
        // The finest level's texels would show if it had its full share.
        float weight = level_weight(f, levels[i]) * (i == 0 ? 0.4f : 1);
        total += weight;
        desc = gfx_texture_info(f->gfx, levels[i]);
        glow = scene_scratch(f, &desc);
        scene_pass(f, &(gfx_pass_desc){.label = "post/bloom",
                                       .program = s->up,
                                       .target = glow,
                                       .inputs = GFX_INPUTS(gfx_sampler("level", levels[i]),
                                                            gfx_sampler("coarser", coarser),
                                                            gfx_float("share", weight / total))});
    }
    return glow;
}

static bool is_graded(const scene_frame *f) {
    return scene_float(f, "grade") > 0 || !glms_vec3_eq(scene_vec3(f, "gradient_top"), 1) ||
           !glms_vec3_eq(scene_vec3(f, "gradient_bottom"), 1);
}

static void post_draw(const void *state, const scene_frame *f) {
    const post *s = state;
    gfx_texture bright = gather_bright(s, f), glow = draw_bloom(s, f, bright);
    float strength = scene_float(f, "bloom");
    if (lens_has_flares(f)) {
        glow = lens_add_flares(&s->lens, f, bright, glow, strength);
        strength = 1;
    }
    scene_provide(f, gfx_float("glow_strength", strength));
    // Grain comes last, or FXAA would take it for edges.
    bool smooth = HAS(FXAA) && scene_float(f, "fxaa") > 0;
    gfx_texture developed = smooth ? scene_target(f, GFX_RGBA8, 1) : f->hdr;
    scene_pass(f, &(gfx_pass_desc){.label = "post/composite",
                                   .program = HAS(GRADE) && is_graded(f) ? s->graded : s->composite,
                                   .target = developed,
                                   .inputs = GFX_INPUTS(
                                       gfx_sampler("glow", glow),
                                       gfx_float("grain", smooth ? 0 : scene_float(f, "grain")))});
    if (smooth)
        scene_pass(f, &(gfx_pass_desc){.label = "post/fxaa",
                                       .program = s->fxaa,
                                       .inputs = GFX_INPUTS(gfx_sampler("developed", developed))});
}

void post_defocus(const void *state, const scene_frame *f) {
    if (scene_float(f, "blur") > 0) lens_defocus(&((const post *)state)->lens, f);
}

static const param_desc params[] = {
    FLOAT_PARAM("bloom", 0.3f, 0, 4, "Strength of the glow round bright things"),
    FLOAT_PARAM("spread", 0.8f, 0.3f, 2, "Weight of each wider ring of the bloom"),
    FLOAT_PARAM("streaks", 0, 0, 4, "Strength of the wide flares that an anamorphic lens makes"),
    {"streak_tint", PARAM_COLOR, {.numbers = {0.45f, 0.65f, 1}}, 0, 0, "Their colour"},
    BOOL_PARAM("fxaa", false, "Smooths the steps of edges"),
    {0},
};

const scene_desc post_chain = {.name = "post",
                               .state_size = sizeof(post),
                               .params = params,
                               .load = post_load,
                               .draw = post_draw};

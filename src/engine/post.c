// Bloom is a pyramid that starts at a quarter of the frame's size; one pass then does all the rest.
#include "engine/post.h"

enum { MAX_LEVELS = 12, COARSEST_ROWS = 8 };

typedef struct {
    gfx_program gather, down, up, composite;
} post;

static void post_load(void *state, scene_loader *load) {
    post *s = state;
    s->gather = scene_program(load, "post/bloom_gather.frag");
    s->down = scene_program(load, "post/bloom_down.frag");
    s->up = scene_program(load, "post/bloom_up.frag");
    s->composite = scene_program(load, "post/composite.frag");
}

// A level's share of the glow depends on how many rows it has, not on its place in the pyramid,
// so the glow covers the same part of the frame at any size.
static float level_weight(const scene_frame *f, gfx_texture level) {
    float octave = log2f((float)gfx_texture_info(f->gfx, level).height);
    float window = smoothstep(1.5f, 3, octave) * smoothstep(9, 6, octave);
    return window * powf(scene_float(f, "spread"), 6 - octave) + 1e-4f;
}

static gfx_texture draw_bloom(const post *s, const scene_frame *f) {
    gfx_texture levels[MAX_LEVELS];
    gfx_texture_desc desc = {"bloom", .width = (f->width + 3) / 4, .height = (f->height + 3) / 4};
    levels[0] = scene_scratch(f, &desc);
    scene_pass(f,
               &(gfx_pass_desc){.label = "post/bloom", .program = s->gather, .target = levels[0]});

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

static void post_draw(const void *state, const scene_frame *f) {
    const post *s = state;
    gfx_texture glow = draw_bloom(s, f);
    scene_pass(f, &(gfx_pass_desc){.label = "post/composite",
                                   .program = s->composite,
                                   .inputs = GFX_INPUTS(gfx_sampler("glow", glow))});
}

static const param_desc params[] = {
    FLOAT_PARAM("spread", 0.8f, 0.3f, 2, "Weight of each wider ring of the bloom"),
    {0},
};

const scene_desc post_chain = {.name = "post",
                               .state_size = sizeof(post),
                               .params = params,
                               .load = post_load,
                               .draw = post_draw};

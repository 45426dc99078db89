// Supernova, in three acts: a giant grows unstable and collapses; the flash lands a third of the
// way through the row; the shell breaks over us, and we watch it cool round a pulsar.
//
// The shell keeps its shape as it grows, so its gas and its clouds are baked once.
#include "blast.h"
#include "common/remnant.h"

enum { EJECTA_SIZE = 64, RINGS = 3, RING_QUADS = 96 };

typedef struct {
    const remnant *remnant;
    gfx_program ejecta, ring_map, giant, gas, compose, ring, beams, shards, planet;
    gfx_program backdrop, glare, shafts, rays, heart;
} supernova;

static void supernova_load(void *state, scene_loader *load) {
    supernova *s = state;
    s->remnant = scene_use(load, &remnant_part);
    s->ejecta = scene_program(load, "scenes/supernova/ejecta.grid");
    s->ring_map = scene_program(load, "scenes/supernova/ring_map.frag");
    s->giant = scene_program(load, "scenes/supernova/giant.frag");
    s->gas = scene_program(load, "scenes/supernova/gas.frag");
    s->compose = scene_program(load, "scenes/supernova/compose.frag");
    s->backdrop = scene_program(load, "scenes/supernova/backdrop.frag");
    s->heart =
        scene_geometry_program(load, "scenes/supernova/heart.vert", "scenes/supernova/heart.frag");
    s->glare = scene_program(load, "scenes/supernova/glare.frag");
    s->shafts = scene_program(load, "scenes/supernova/shafts.frag");
    s->rays = scene_program(load, "scenes/supernova/rays.frag");
    s->planet = scene_geometry_program(load, "scenes/supernova/planet.vert",
                                       "scenes/supernova/planet.frag");
    s->ring =
        scene_geometry_program(load, "scenes/supernova/ring.vert", "scenes/supernova/ring.frag");
    s->beams =
        scene_geometry_program(load, "scenes/supernova/beams.vert", "scenes/supernova/beams.frag");
    s->shards = scene_geometry_program(load, "scenes/supernova/shards.vert",
                                       "scenes/supernova/shards.frag");
}

static void supernova_bake(void *state, const scene_frame *f) {
    const supernova *s = state;
    gfx_texture ejecta =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"ejecta", EJECTA_SIZE, EJECTA_SIZE,
                                                       EJECTA_SIZE, .format = GFX_RGBA8});
    scene_pass(f, &(gfx_pass_desc){.program = s->ejecta, .target = ejecta});
    scene_provide(f, gfx_sampler("ejecta", ejecta));
    gfx_texture ring =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"ring", 3072, 384, .format = GFX_RGBA8,
                                                       .wrap = GFX_WRAP_REPEAT_X, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->ring_map, .target = ring});
    scene_provide(f, gfx_sampler("ring_map", ring));
}

static void add_quads(const scene_frame *f, gfx_program program, int quads, gfx_texture target) {
    if (quads == 0) return;
    scene_pass(f,
               &(gfx_pass_desc){
                   .program = program, .target = target, .quads = quads, .blend = GFX_BLEND_ADD});
}

// Rays from the front layer: its glare is picked out, blurred outward and coloured.
static gfx_texture draw_rays(const supernova *s, const scene_frame *f) {
    const float octaves = 2.2f, scale = by_quality(f, 0.22f, 0.4f, 0.5f),
                taps = by_quality(f, 7, 10, 16);
    gfx_texture glare = scene_target(f, GFX_RGBA16F, by_quality(f, 0.3f, 0.5f, 0.5f));
    scene_pass(f, &(gfx_pass_desc){.program = s->glare, .target = glare});
    for (int run = 0; run < 2; run++) {
        gfx_texture blurred = scene_target(f, GFX_RGBA16F, scale);
        gfx_inputs inputs =
            GFX_INPUTS(gfx_sampler("glare", glare), gfx_int("shaft_taps", (int)taps),
                       gfx_float("shaft_octaves", run == 0 ? octaves / taps : octaves));
        scene_pass(f, &(gfx_pass_desc){.program = s->shafts, .inputs = inputs, .target = blurred});
        glare = blurred;
    }
    gfx_texture rays = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->rays,
                                   .inputs = GFX_INPUTS(gfx_sampler("glare", glare)),
                                   .target = rays});
    return rays;
}

// Lays `front`, the giant or the filaments, over the sky, and draws rays from it.
static void compose(const supernova *s, const scene_frame *f, gfx_texture front) {
    scene_provide(f, gfx_sampler("front_layer", front));
    gfx_inputs inputs = GFX_INPUTS(gfx_sampler("rays", draw_rays(s, f)));
    scene_pass(f, &(gfx_pass_desc){.program = s->compose, .inputs = inputs});
    add_quads(f, s->heart, 2, f->hdr);
}

static void draw_giant(const supernova *s, const scene_frame *f) {
    gfx_texture giant = scene_target(f, GFX_RGBA16F, by_quality(f, 0.88f, 1, 1));
    scene_pass(f, &(gfx_pass_desc){.program = s->giant, .target = giant});
    compose(s, f, giant);
}

static void draw_shell(const supernova *s, const scene_frame *f, blast now) {
    float light = scene_float(f, "shell_brightness");
    float steps = (float)scene_int(f, "steps") * by_quality(f, 0.5f, 1, 3);
    float scale = scene_float(f, "volume_scale") * by_quality(f, 0.4f, 1, 1.5f);
    gfx_texture gas = scene_target(f, GFX_RGBA16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->gas,
                                   .inputs = GFX_INPUTS(gfx_float("shell_light", light),
                                                        gfx_int("gas_steps", (int)steps)),
                                   .target = gas});

    gfx_texture filaments = scene_target(f, GFX_RGBA16F, by_quality(f, 0.55f, 1, 1));
    scene_pass(f, &(gfx_pass_desc){.program = s->backdrop,
                                   .inputs = GFX_INPUTS(gfx_sampler("gas_layer", gas)),
                                   .target = filaments});
    if (glms_vec3_norm(now.beam) > 1e-4f) add_quads(f, s->beams, 2, filaments);
    float ring = 0.5f + 1.75f * now.heat;
    remnant_draw(s->remnant, f,
                 &(remnant_look){.view = f->camera,
                                 .radius = now.radius,
                                 .brightness = light,
                                 .heat = now.heat,
                                 .pulse = 1.9f * scene_notes(f, "kick").since,
                                 .target = filaments,
                                 .ring = fminf(ring, 1),
                                 .beam = now.beam,
                                 .sharpen = by_quality(f, 0.8f, 0, 0)});
    scene_provide(f, gfx_int("ring_quads", RING_QUADS));
    scene_provide(f, gfx_float("ring_light", ring));
    add_quads(f, s->ring, RINGS * RING_QUADS, filaments);
    compose(s, f, filaments);
}

static void supernova_draw(const void *state, const scene_frame *f) {
    const supernova *s = state;
    blast now = blast_begin(f);
    if (now.age > 0)
        draw_shell(s, f, now);
    else
        draw_giant(s, f);
    if (now.age > 0 || now.collapse > 0) add_quads(f, s->shards, scene_int(f, "debris"), f->hdr);
    scene_pass(f, &(gfx_pass_desc){.program = s->planet, .quads = 1, .blend = GFX_BLEND_OVER});
}

const scene_desc scene_supernova = {
    .name = "supernova",
    .state_size = sizeof(supernova),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("volume_scale", 0.25f, 0.1f, 1,
                        "Size of the gas's pass, against the frame"),
            INT_PARAM("steps", 24, 4, 256, "Samples across the shell"),
            FLOAT_PARAM("shell_brightness", 1, 0, 4, "Of the gas and its filaments"),
            INT_PARAM("debris", 4000, 0, 40000, "Shards thrown out"),
            FLOAT_PARAM("focal", 1.8f, 0.5f, 6, "Focal length, in half frame heights"),
            NOTES_PARAM("kick", "kick", "What the giant and the shell throb to"),
            {0}},
    .load = supernova_load,
    .bake = supernova_bake,
    .camera = blast_camera,
    .draw = supernova_draw};

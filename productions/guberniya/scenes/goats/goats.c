// A goatherd follows his goats up a ridge, against the morning sun.
#include "common/land.h"
#include "common/shot.h"
#include "figures.h"
#include <orrery/flock.h>

enum { TURF_ROWS = 18, TURF_SEGMENTS = 48, HERD = 12 };

#define PACE 0.5f // Metres a second: he takes two steps to a beat.

static const struct {
    figure_kind kind;
    float start, scale; // Metres along the ridge. A negative scale faces back down it.
} MEMBERS[HERD] = {
    {FIGURE_GOATHERD, -9, 1},      {FIGURE_KID, -10.1f, 0.55f},   {FIGURE_NANNY, -7.1f, 0.95f},
    {FIGURE_KID, -5.95f, 0.58f},   {FIGURE_BILLY, -4.75f, 0.98f}, {FIGURE_NANNY, -2.7f, 0.9f},
    {FIGURE_NANNY, -1.4f, 0.93f},  {FIGURE_KID, -0.3f, 0.52f},    {FIGURE_BILLY, 1.6f, 1.05f},
    {FIGURE_NANNY, -12.4f, 0.92f}, {FIGURE_GRAZER, 16, 1},        {FIGURE_GRAZER, 18.5f, -0.9f}};

typedef struct {
    land_view land;
    const flock_painter *birds;
    gfx_program unpack, grass, figure, turf;
} goats;

static void goats_load(void *state, scene_loader *load) {
    goats *s = state;
    s->land = land_view_load(load);
    s->birds = scene_use(load, &flock_part);
    s->unpack = scene_program(load, "scenes/goats/unpack.frag");
    s->grass = scene_program(load, "scenes/goats/grass.frag");
    s->figure =
        scene_geometry_program(load, "scenes/goats/figure.vert", "scenes/goats/figure.frag");
    s->turf = scene_geometry_program(load, "scenes/goats/turf.vert", "scenes/goats/turf.frag");
}

static void goats_bake(void *state, const scene_frame *f) {
    const goats *s = state;
    gfx_texture packed = figures_pack(f);
    gfx_texture_desc sheet = gfx_texture_info(f->gfx, packed);
    gfx_texture frames = gfx_texture_create(f->gfx, &(gfx_texture_desc){.label = "figures",
                                                                        .width = 8 * sheet.width,
                                                                        .height = sheet.height,
                                                                        .format = GFX_R8,
                                                                        .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->unpack,
                                   .target = frames,
                                   .inputs = GFX_INPUTS(gfx_sampler("packed_frames", packed))});
    scene_provide(f, gfx_sampler("frames", frames));

    gfx_texture grass = gfx_texture_create(f->gfx, &(gfx_texture_desc){.label = "grass",
                                                                       .width = 1536,
                                                                       .height = 192,
                                                                       .format = GFX_RG8,
                                                                       .wrap = GFX_WRAP_REPEAT_X,
                                                                       .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->grass, .target = grass});
    scene_provide(f, gfx_sampler("grass", grass));
    scene_simulate(f, &flock_simulation);
}

static camera_pose goats_camera(const void *state, const scene_frame *f) {
    (void)state;
    return scene_shot(f, 1, 40000);
}

// Each goat dawdles and catches up. Its phase follows the ground covered, so no hoof slides.
static vec4s member_now(int i, float time) {
    figure_kind kind = MEMBERS[i].kind;
    float scale = MEMBERS[i].scale, x = MEMBERS[i].start, phase = 0.3f * time;
    if (kind != FIGURE_GRAZER) {
        x += PACE * time +
             (kind == FIGURE_GOATHERD ? 0 : 0.17f * sinf(0.5f * time + 2.4f * (float)i));
        phase = x / (figure_stride(kind) * scale);
    }
    return VEC4(x, figure_size(kind) * scale, (float)kind, fract(phase));
}

static void goats_draw(const void *state, const scene_frame *f) {
    const goats *s = state;
    land_view_draw(&s->land, f, by_quality(f, 0.4f, 0.85f, 2), f->beat);
    flock_draw(s->birds, f, f->world, &(flock_look){.home = VEC3(800, 552, -200), .haze = 1e-3f});

    vec4s herd[HERD];
    for (int i = 0; i < HERD; i++) herd[i] = member_now(i, f->time);
    gfx_pass_desc pass = {.program = s->figure,
                          .inputs = GFX_INPUTS(gfx_array("figures", herd, HERD)),
                          .target = f->hdr,
                          .depth = scene_depth(f),
                          .depth_mode = GFX_DEPTH_REPLACE,
                          .blend = GFX_BLEND_OVER,
                          .quads = HERD,
                          .two_sided = true};
    scene_pass(f, &pass);
    pass.program = s->turf;
    pass.quads = TURF_SEGMENTS;
    pass.instances = TURF_ROWS;
    scene_pass(f, &pass);
}

const scene_desc scene_goats = {.name = "goats",
                                .state_size = sizeof(goats),
                                .params = (const param_desc[]){SHOT_PARAMS, {0}},
                                .load = goats_load,
                                .bake = goats_bake,
                                .camera = goats_camera,
                                .draw = goats_draw};

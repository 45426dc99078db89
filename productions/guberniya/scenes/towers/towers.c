// The regime's citadel, tied by wires over the black plain, under an overcast that breaks.
#include "citadel.h"
#include "common/land.h"
#include "common/openness.h"
#include "common/shot.h"
#include <orrery/flock.h>
#include <orrery/layer.h>
#include <orrery/shadow.h>

typedef struct {
    land_view land;
    openness openness;
    gfx_program plating, caster, steel, scud, smooth, mud, compose;
    const flock_painter *birds;
    gfx_mesh mesh;
    wire_set wires;
} towers;

typedef struct {
    wire_motion wires;
    flock birds;
} towers_world;

static void towers_load(void *state, scene_loader *load) {
    towers *s = state;
    s->land = land_view_load(load);
    s->openness = openness_load(load);
    s->plating = scene_program(load, "scenes/towers/plating.frag");
    s->steel = scene_geometry_program(load, "common/building.vert", "scenes/towers/steel.frag");
    s->caster = scene_geometry_program(load, "common/building.vert", NULL);
    s->scud = scene_program(load, "scenes/towers/scud.frag");
    s->smooth = scene_program(load, "common/clouds_smooth.frag");
    s->mud = scene_program(load, "scenes/towers/mud.frag");
    s->compose = scene_program(load, "scenes/towers/compose.frag");
    s->birds = scene_use(load, &flock_part);
    s->wires = wires_load(load, "scenes/towers/wire.frag");
}

static void towers_start(const void *state, void *world, const scene_frame *f) {
    towers_world *w = world;
    w->wires = wires_start(f, &((const towers *)state)->wires);
    flock_start(&w->birds);
}

static void towers_step(const void *state, void *world, const scene_frame *f) {
    towers_world *w = world;
    wires_step(f, &((const towers *)state)->wires, w->wires, VEC3(6, 0, 4));
    flock_step(&w->birds);
}

static void towers_bake(void *state, const scene_frame *f) {
    static const simulation_desc windy = {sizeof(towers_world), towers_start, towers_step};
    towers *s = state;
    citadel built = citadel_build(f->scratch);
    s->mesh = mesh_upload(f->gfx, &built.mesh);
    wires_hang(f, &s->wires, built.wires.items, built.wires.count);
    scene_simulate(f, &windy);
    openness_bake(&s->openness, f, s->mesh, VEC3(-25, 650, 0), VEC3(260, 650, 120), 5.5f);

    shadow_map map = shadow_begin(f, &(shadow_desc){glms_vec3_normalize(scene_vec3(f, "sun")),
                                                    {{VEC3(0, 400, 600), 1400}},
                                                    .reach = 1500});
    scene_pass(f, &(gfx_pass_desc){.program = s->caster,
                                   .inputs = GFX_INPUTS(gfx_mat4("camera_matrix", map.matrices[0])),
                                   .depth = map.texture,
                                   .mesh = s->mesh});

    gfx_texture plating =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"plating", 1024, 1024, .format = GFX_RGBA8,
                                                       .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->plating, .target = plating});
    scene_provide(f, gfx_sampler("plating", plating));
}

static camera_pose towers_camera(const void *state, const scene_frame *f) {
    (void)state;
    return scene_shot(f, 2, 40000);
}

static void draw_scud(const towers *s, const scene_frame *f) {
    static const char *const names[] = {"scud_depths", "scud_lights"};
    float scale = by_quality(f, 0.12f, 0.27f, 0.6f);
    gfx_texture rough[] = {scene_target(f, GFX_RGBA16F, scale),
                           scene_target(f, GFX_RGBA16F, scale)};
    scene_pass(f, &(gfx_pass_desc){.program = s->scud, .target = rough[0], .target2 = rough[1]});
    for (int i = 0; i < 2; i++) {
        gfx_texture smooth = scene_target(f, GFX_RGBA16F, scale);
        scene_pass(f, &(gfx_pass_desc){.program = s->smooth,
                                       .inputs = GFX_INPUTS(gfx_sampler("rough", rough[i])),
                                       .target = smooth});
        scene_provide(f, gfx_sampler(names[i], smooth));
    }
}

static gfx_texture copy_of(const scene_frame *f, gfx_texture texture) {
    gfx_texture copy = scene_target(f, gfx_texture_info(f->gfx, texture).format, 1);
    gfx_texture_copy(f->gfx, texture, copy);
    return copy;
}

static void towers_draw(const void *state, const scene_frame *f) {
    const towers *s = state;
    const towers_world *w = f->world;
    land_view_draw(&s->land, f, by_quality(f, 0.22f, 0.5f, 1.5f), 1);
    draw_scud(s, f);

    mesh_layer layer = layer_begin(f);
    scene_pass(
        f, &(gfx_pass_desc){
               .program = s->steel, .target = layer.color, .depth = layer.depth, .mesh = s->mesh});
    layer_resolve(f, layer);
    gfx_texture depth = scene_depth(f), land = copy_of(f, f->hdr);
    scene_provide(f, gfx_sampler("land_depth", copy_of(f, depth)));
    scene_pass(f,
               &(gfx_pass_desc){.program = s->mud,
                                .inputs = GFX_INPUTS(gfx_sampler("land", f->hdr)),
                                .target = land,
                                .scissor = shot_rows_below(f, land, -scene_vec3(f, "eye").y / 4000),
                                .blend = GFX_BLEND_OVER});
    scene_pass(f, &(gfx_pass_desc){.program = s->compose,
                                   .inputs = GFX_INPUTS(gfx_sampler("land", land)),
                                   .target = f->hdr,
                                   .depth = depth,
                                   .depth_mode = GFX_DEPTH_REPLACE});
    wires_draw(f, &s->wires, w->wires, f->hdr, depth);
    flock_draw(s->birds, f, &w->birds,
               &(flock_look){scene_vec3(f, "roost"), .spread = 1.5f, .wingspan = 1, .haze = 5e-4f});
}

const scene_desc scene_towers = {
    .name = "towers",
    .state_size = sizeof(towers),
    .params =
        (const param_desc[]){
            SHOT_PARAMS,
            {"roost", PARAM_VEC3, {.numbers = {0, 500, 300}}, 0, 0, "What the flock wheels about"},
            {0}},
    .load = towers_load,
    .bake = towers_bake,
    .camera = towers_camera,
    .draw = towers_draw};

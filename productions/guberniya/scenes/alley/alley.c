// The old town at noon, after Fan Ho: one shaft of sun falls across a foggy alley.
#include "common/openness.h"
#include "common/shot.h"
#include "street.h"
#include <orrery/flock.h>
#include <orrery/layer.h>
#include <orrery/shadow.h>
#include <orrery/simulation.h>

enum { WOMAN, LAUNDRY, FITTINGS, MASONRY, PIECES };

typedef struct {
    gfx_program lit[PIECES], caster[PIECES], bricks, shaft, smooth, backdrop;
    gfx_mesh meshes[PIECES];
    wire_set wires;
    openness openness;
    const flock_painter *pigeons;
} alley;

typedef struct {
    wire_motion wires;
    flock pigeons;
} alley_world;

static void alley_load(void *state, scene_loader *load) {
    static const char *const shaders[PIECES][2] = {
        {"scenes/alley/woman.vert", "scenes/alley/fittings.frag"},
        {"scenes/alley/laundry.vert", "scenes/alley/laundry.frag"},
        {"common/building.vert", "scenes/alley/fittings.frag"},
        {"common/building.vert", "scenes/alley/masonry.frag"}};
    alley *s = state;
    for (int i = 0; i < PIECES; i++) {
        s->lit[i] = scene_geometry_program(load, shaders[i][0], shaders[i][1]);
        s->caster[i] = scene_geometry_program(load, shaders[i][0], NULL);
    }
    s->bricks = scene_program(load, "scenes/alley/bricks.frag");
    s->shaft = scene_program(load, "scenes/alley/shaft.frag");
    s->smooth = scene_program(load, "common/clouds_smooth.frag");
    s->backdrop = scene_program(load, "scenes/alley/backdrop.frag");
    s->pigeons = scene_use(load, &flock_part);
    s->openness = openness_load(load);
    s->wires = wires_load(load, "scenes/alley/wire.frag");
}

static void alley_start(const void *state, void *world, const scene_frame *f) {
    alley_world *w = world;
    w->wires = wires_start(f, &((const alley *)state)->wires);
    flock_start(&w->pigeons);
}

static void alley_step(const void *state, void *world, const scene_frame *f) {
    alley_world *w = world;
    wires_step(f, &((const alley *)state)->wires, w->wires, VEC3(0.5f, 0, 3));
    flock_step(&w->pigeons);
}

static void alley_bake(void *state, const scene_frame *f) {
    static const simulation_desc swaying = {sizeof(alley_world), alley_start, alley_step};
    alley *s = state;
    street built = street_build(f->scratch);
    const mesh_builder pieces[PIECES] = {built.woman, built.laundry, built.fittings, built.masonry};
    for (int i = 0; i < PIECES; i++) s->meshes[i] = mesh_upload(f->gfx, &pieces[i]);
    wires_hang(f, &s->wires, built.wires.items, built.wires.count);
    scene_simulate(f, &swaying);
    // The walls' own share of the shade is in light.glsl.
    openness_bake(&s->openness, f, s->meshes[FITTINGS], VEC3(0, 10, -14), VEC3(4.8f, 11, 19), 0.2f);

    gfx_texture bricks =
        gfx_texture_create(f->gfx, &(gfx_texture_desc){"bricks", 1024, 1024, .format = GFX_RGBA8,
                                                       .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->bricks, .target = bricks});
    scene_provide(f, gfx_sampler("bricks", bricks));
    scene_provide(f, gfx_vec3("gap", STREET_GAP));
}

static camera_pose alley_camera(const void *state, const scene_frame *f) {
    (void)state;
    return scene_shot(f, 0.2f, 300);
}

// The shadow map covers the shaft alone, for no other sunlight gets in.
static void draw_shaft(const alley *s, const scene_frame *f) {
    vec3s sun = glms_vec3_normalize(scene_vec3(f, "sun"));
    shadow_map map = shadow_begin(f, &(shadow_desc){sun,
                                                    {{vec3_along(STREET_GAP, sun, -12), 4}},
                                                    .reach = 25,
                                                    .size = (int)by_quality(f, 384, 768, 2048)});
    gfx_inputs view = GFX_INPUTS(gfx_mat4("camera_matrix", map.matrices[0]));
    for (int i = 0; i < PIECES; i++)
        scene_pass(f, &(gfx_pass_desc){"shadow casters", s->caster[i], view, .depth = map.texture,
                                       .mesh = s->meshes[i], .two_sided = i == LAUNDRY});
    scene_provide(f, gfx_mat4("sun_matrix", map.matrices[0]));

    float scale = by_quality(f, 0.27f, 0.5f, 1);
    gfx_texture rough = scene_target(f, GFX_R16F, scale), smooth = scene_target(f, GFX_R16F, scale);
    scene_pass(f, &(gfx_pass_desc){.program = s->shaft, .target = rough});
    scene_pass(f, &(gfx_pass_desc){.program = s->smooth,
                                   .inputs = GFX_INPUTS(gfx_sampler("rough", rough)),
                                   .target = smooth});
    scene_provide(f, gfx_sampler("shaft", smooth));
}

// The walls funnel the flock: it keeps to the middle of the alley, and spreads upward instead.
static void draw_pigeons(const alley *s, const scene_frame *f, flock pigeons) {
    const vec3s funnel = {{0.056f, 0.27f, 0.11f}};
    float middle = 0;
    for (int i = 0; i < FLOCK_BIRDS; i++) middle += pigeons.birds[i].position.x / FLOCK_BIRDS;
    for (flock_bird *bird = pigeons.birds; bird < pigeons.birds + FLOCK_BIRDS; bird++) {
        bird->position.x -= middle;
        bird->position = glms_vec3_mul(bird->position, funnel);
        bird->velocity = glms_vec3_mul(bird->velocity, funnel);
    }
    flock_draw(s->pigeons, f, &pigeons,
               &(flock_look){scene_vec3(f, "roost"), .wingspan = 0.5f, .haze = 0.008f});
}

static void alley_draw(const void *state, const scene_frame *f) {
    const alley *s = state;
    const alley_world *w = f->world;
    wires_provide(f, &s->wires, w->wires);
    draw_shaft(s, f);

    mesh_layer layer = layer_begin(f);
    for (int i = 0; i < PIECES; i++)
        scene_pass(f, &(gfx_pass_desc){.program = s->lit[i],
                                       .target = layer.color,
                                       .depth = layer.depth,
                                       .mesh = s->meshes[i],
                                       .two_sided = i == LAUNDRY});
    layer = layer_flatten(f, layer);
    wires_draw(f, &s->wires, w->wires, layer.color, layer.depth);
    gfx_texture_copy(f->gfx, layer_resolve(f, layer), scene_depth(f));
    scene_pass(f, &(gfx_pass_desc){.program = s->backdrop});
    draw_pigeons(s, f, w->pigeons);
}

const scene_desc scene_alley = {
    .name = "alley",
    .state_size = sizeof(alley),
    .params =
        (const param_desc[]){
            SHOT_PARAMS,
            {"roost", PARAM_VEC3, {.numbers = {0, -40, 0}}, 0, 0, "Where the pigeons are"},
            {0}},
    .load = alley_load,
    .bake = alley_bake,
    .camera = alley_camera,
    .draw = alley_draw};

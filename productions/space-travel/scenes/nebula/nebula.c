// Nebula crossing: pillars of dust, backlit by a young cluster whose stars ring with the bells.
//
// The bake leaves distance, light and gas in one volume, and relief with its shading in another.
// A frame finds the dust coarsely, marches its skin at about half size, and frays the result with a
// painted tile at full size. Wisps too fine to march are on a veil, and the distance on a wall.
#include <orrery/scene.h>

enum { SPIKED_STARS = 90, STARS = 3000, DETAIL_SIZE = 128 };

typedef struct {
    gfx_program knots, erosion, detail, shape, field, wall, veil, fray;
    gfx_program span, gas, dust, shafts, compose, compose_near, stars;
} nebula;

static void nebula_load(void *state, scene_loader *load) {
    nebula *s = state;
    s->knots = scene_program(load, "scenes/nebula/knots.grid");
    s->erosion = scene_program(load, "scenes/nebula/erosion.grid");
    s->detail = scene_program(load, "scenes/nebula/detail.grid");
    s->shape = scene_program(load, "scenes/nebula/shape.grid");
    s->field = scene_program(load, "scenes/nebula/field.grid");
    s->wall = scene_program(load, "scenes/nebula/wall.frag");
    s->veil = scene_program(load, "scenes/nebula/veil.frag");
    s->fray = scene_program(load, "scenes/nebula/fray.frag");
    s->shafts = scene_program(load, "scenes/nebula/shafts.frag");
    s->span = scene_program(load, "scenes/nebula/span.frag");
    s->gas = scene_program(load, "scenes/nebula/gas.frag");
    s->dust = scene_program(load, "scenes/nebula/dust.frag");
    s->compose = scene_program(load, "scenes/nebula/compose.frag");
    s->compose_near = scene_program(load, "scenes/nebula/compose_near.frag");
    s->stars = scene_geometry_program(load, "scenes/nebula/stars.vert", "scenes/nebula/stars.frag");
}

// Runs a program over a texture, which later passes then read as `name`.
static void fill(const scene_frame *f, const char *name, gfx_program program, gfx_texture target) {
    scene_pass(f, &(gfx_pass_desc){.program = program, .target = target});
    scene_provide(f, gfx_sampler(name, target));
}

static void bake_texture(const scene_frame *f, gfx_program program, gfx_texture_desc desc) {
    fill(f, desc.label, program, gfx_texture_create(f->gfx, &desc));
}

// The same for a volume that only later bakes read.
static void bake_draft(const scene_frame *f, gfx_program program, gfx_texture_desc desc) {
    desc.format = GFX_R16F;
    fill(f, desc.label, program, scene_scratch(f, &desc));
}

static void nebula_bake(void *state, const scene_frame *f) {
    const nebula *s = state;
    scene_provide(f, gfx_vec3("cluster", VEC3(58, 96, -105)));

    bake_draft(f, s->knots, (gfx_texture_desc){"knots", 64, 64, 64, .wrap = GFX_WRAP_REPEAT});
    gfx_texture_desc tile = {"erosion", DETAIL_SIZE, DETAIL_SIZE, DETAIL_SIZE,
                             .wrap = GFX_WRAP_REPEAT};
    bake_draft(f, s->erosion, tile);
    tile.label = "detail";
    tile.format = GFX_RGBA8;
    bake_texture(f, s->detail, tile);

    gfx_texture_desc space = {.label = "shape", .width = 184, .height = 148, .layers = 82};
    bake_draft(f, s->shape, space);
    space.label = "field";
    bake_texture(f, s->field, space);

    bake_texture(f, s->wall, (gfx_texture_desc){"wall", 1536, 1040, .format = GFX_RGBA8});
    bake_texture(f, s->veil, (gfx_texture_desc){"veil", 1408, 1120, .format = GFX_RGBA8});
    bake_texture(f, s->fray,
                 (gfx_texture_desc){"fray", 1024, 1024, .format = GFX_RGBA8,
                                    .wrap = GFX_WRAP_REPEAT, .mipmaps = true});
}

// From 0 to 1, ever faster, over the last third of the scene.
static float dash(const scene_frame *f) {
    return powf(fmaxf(f->progress - 0.68f, 0) / 0.32f, 3.2f);
}

// It slides in with the last scene's streaks and brakes, passes through the shadow of the middle
// pillar, and at the end dashes between that and the great one, for the cluster.
static camera_pose nebula_camera(const void *state, const scene_frame *f) {
    (void)state;
    static const spline_key eyes[] = {{0, {{50, -36, 195}}},
                                      {0.33f, {{28, -36, 134}}},
                                      {0.66f, {{-2, -34, 72}}},
                                      {1, {{-38, -16, 42}}}};
    static const spline_key targets[] = {
        {0, {{4, -2, 0}}}, {0.33f, {{0, 8, 0}}}, {0.66f, {{4, 20, -6}}}, {1, {{3, 34, -22}}}};
    vec3s slide = VEC3(-34 * expf(-2.2f * f->time), 0, 0);
    vec3s eye = vec3_along(spline_at(eyes, 4, f->progress), VEC3(30, 52, -42), dash(f));
    vec3s target = vec3_along(spline_at(targets, 4, f->progress), VEC3(30, 44, -54), dash(f));
    return (camera_pose){.eye = glms_vec3_add(eye, slide),
                         .target = glms_vec3_add(target, slide),
                         .roll = mix(0.06f, -0.14f, smoothstep(0, 1, f->progress)),
                         .focal = 1.95f};
}

static void nebula_draw(const void *state, const scene_frame *f) {
    const nebula *s = state;
    float scale = fminf(scene_float(f, "volume_scale") * by_quality(f, 0.55f, 1, 2), 1);
    float fineness = (float)scene_int(f, "steps") * by_quality(f, 0.8f, 1, 3);
    scene_provide(f, gfx_int("dust_steps", (int)fineness));
    scene_provide(f, gfx_float("stride_scale", fminf(48 / fineness, 2.5f)));
    scene_provide(f, gfx_int("gas_steps", (int)by_quality(f, 16, 22, 64)));
    scene_provide(f, gfx_float("flare", 0.94f + 0.2f * scene_pulse(f, "chime", 2.5f)));
    scene_provide(f, gfx_float("swell", 1 + 3 * dash(f) * dash(f)));

    fill(f, "spans", s->span, scene_target(f, GFX_RGBA16F, scale / 4));
    fill(f, "gathered_gas", s->gas, scene_target(f, GFX_R16F, by_quality(f, 0.07f, 0.09f, 0.3f)));
    fill(f, "dust_layer", s->dust, scene_target(f, GFX_RGBA16F, scale));
    fill(f, "shafts", s->shafts, scene_target(f, GFX_RGBA16F, by_quality(f, 0.15f, 0.2f, 0.4f)));
    float nearing = smoothstep(0.65f, 0.85f, f->progress);
    scene_provide(f, gfx_float("nearing", nearing));
    scene_pass(f, &(gfx_pass_desc){.program = nearing > 0 ? s->compose_near : s->compose});
    scene_pass(f, &(gfx_pass_desc){.program = s->stars,
                                   .inputs = GFX_INPUTS(gfx_int("spiked_stars", SPIKED_STARS)),
                                   .quads = STARS + 3 * SPIKED_STARS,
                                   .blend = GFX_BLEND_ADD});
}

const scene_desc scene_nebula = {
    .name = "nebula",
    .state_size = sizeof(nebula),
    .params = (const param_desc[]){INT_PARAM("steps", 48, 8, 256,
                                             "Most samples that a ray takes in the dust"),
                                   FLOAT_PARAM("volume_scale", 0.58f, 0.1f, 1,
                                               "Size of the dust's pass, against the frame"),
                                   NOTES_PARAM("chime", "bell", "What makes the young stars flare"),
                                   {0}},
    .load = nebula_load,
    .bake = nebula_bake,
    .camera = nebula_camera,
    .draw = nebula_draw};

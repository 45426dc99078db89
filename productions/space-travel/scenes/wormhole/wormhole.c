// Wormhole: a mouth that shows another galaxy and bends our sky round it; then the plunge.
// The mouth is at the origin and 1 in radius. Its vortex faces +z.
#include "common/plasma.h"
#include "common/remnant.h"
#include "common/spiral.h"

enum { MAP_SIZE = 1200, PORTRAIT_SIZE = 1400, SPARKS = 3600 };
static const float PORTRAIT_REACH = 0.72f;

typedef struct {
    spiral galaxy;
    gfx_program portrait, vortex, throat, lens, spark;
} wormhole;

static void wormhole_load(void *state, scene_loader *load) {
    wormhole *s = state;
    scene_use(load, &plasma_part);
    scene_use(load, &remnant_part);
    s->galaxy = spiral_load(load);
    s->portrait = scene_program(load, "scenes/wormhole/portrait.frag");
    s->vortex = scene_program(load, "scenes/wormhole/vortex.frag");
    s->throat = scene_program(load, "scenes/wormhole/throat.frag");
    s->lens = scene_program(load, "scenes/wormhole/lens.frag");
    s->spark = scene_geometry_program(load, "scenes/wormhole/spark.vert", "common/streak.frag");
}

static void wormhole_bake(void *state, const scene_frame *f) {
    const wormhole *s = state;
    spiral_bake(&s->galaxy, f, (spiral_desc){MAP_SIZE, SPIRAL_STARS, SPIRAL_TWIST, .gas = 1});
    camera_view view = camera_view_from(spiral_flight(0), 1);
    mat3s basis = {.col = {view.right, view.up, view.forward}};
    gfx_texture portrait = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"far galaxy", PORTRAIT_SIZE, PORTRAIT_SIZE, .mipmaps = true});
    scene_provide(f, gfx_float("portrait_reach", PORTRAIT_REACH));
    scene_pass(f, &(gfx_pass_desc){.program = s->portrait,
                                   .target = portrait,
                                   .inputs = GFX_INPUTS(gfx_vec3("portrait_eye", view.eye),
                                                        gfx_mat3("portrait_basis", basis))});
    scene_provide(f, gfx_sampler("portrait", portrait));
}

// The angle from the mouth's centre to its rim.
static float mouth_angle(float progress) {
    return 0.135f + 0.3f * progress + 1.5f * powf(smoothstep(0.35f, 1, progress), 3);
}

// The far galaxy grows with the mouth, hangs at the end of the throat, and rushes up at last to
// the size at which the next scene has it.
static float far_zoom(float progress) {
    float approaching = 1.75f * mouth_angle(fminf(progress, 0.75f));
    float hanging = mix(approaching, 0.5f, smootherstep(0.42f, 0.72f, progress));
    return mix(hanging, 1, powf(fmaxf(progress - 0.75f, 0) / 0.25f, 3));
}

// The camera swings onto the vortex's axis, which takes the mouth across the remnant.
static float swing(float progress) { return smootherstep(0.95f, -0.6f, progress); }

static vec3s direction_to_eye(float progress) {
    return vec3_from_angles(1.25f * swing(progress), 0.45f * swing(progress));
}

static camera_pose wormhole_camera(const void *state, const scene_frame *f) {
    (void)state;
    float aside = swing(f->progress), distance = 1 / sinf(fminf(mouth_angle(f->progress), PI / 2));
    return (camera_pose){.eye = glms_vec3_scale(direction_to_eye(f->progress), distance),
                         .target = VEC3(0.9f * aside * aside * distance, 0, 0),
                         .roll = -0.1f * aside,
                         .focal = scene_float(f, "focal")};
}

static gfx_texture draw_gas(const wormhole *s, const scene_frame *f, float throat) {
    float scale = fminf(scene_float(f, "render_scale") * by_quality(f, 0.5f, 1, 2), 1);
    gfx_texture gas = scene_target(f, GFX_RGBA16F, scale);
    gfx_clear(f->gfx, gas);
    if (mouth_angle(f->progress) < PI / 2)
        scene_pass(f, &(gfx_pass_desc){.program = s->vortex, .target = gas});
    if (throat > 0)
        scene_pass(f,
                   &(gfx_pass_desc){.program = s->throat, .target = gas, .blend = GFX_BLEND_UNDER});
    return gas;
}

static void wormhole_draw(const void *state, const scene_frame *f) {
    const wormhole *s = state;
    float throat = smoothstep(0.58f, 0.76f, f->progress);
    float falling = fmaxf(f->progress - 0.5f, 0) * f->duration;
    scene_provide(f, gfx_float("mouth_angle", mouth_angle(f->progress)));
    scene_provide(f, gfx_float("far_zoom", far_zoom(f->progress)));
    scene_provide(f, gfx_float("gathered", smoothstep(0.25f, 0.55f, f->progress)));
    scene_provide(f, gfx_float("throat", throat));
    scene_provide(f, gfx_float("plunged", falling * (0.05f + 0.045f * falling)));

    gfx_inputs inputs =
        GFX_INPUTS(gfx_sampler("gas_light", draw_gas(s, f, throat)),
                   gfx_vec3("to_remnant", glms_vec3_negate(vec3_from_angles(0.3f, 0.16f))),
                   gfx_float("far_turn", 1.4f * smoothstep(1.04f, -0.4f, f->progress)));
    scene_pass(f, &(gfx_pass_desc){.program = s->lens, .inputs = inputs});
    scene_pass(f, &(gfx_pass_desc){.program = s->spark, .blend = GFX_BLEND_ADD, .quads = SPARKS});
}

const scene_desc scene_wormhole = {
    .name = "wormhole",
    .state_size = sizeof(wormhole),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("focal", 1.8f, 0.8f, 4, "Of the lens, in half frame heights"),
            FLOAT_PARAM("render_scale", 1, 0.1f, 1, "Size of the gas's picture, at high quality"),
            {0}},
    .load = wormhole_load,
    .bake = wormhole_bake,
    .camera = wormhole_camera,
    .draw = wormhole_draw};

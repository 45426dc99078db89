// Wormhole: a mouth that shows another galaxy and bends our sky round it; then the plunge.
// The mouth is at the origin and 1 in radius. Its vortex faces +z.
#include "common/spiral.h"

enum { PORTRAIT_SIZE = 1536 };
static const float PORTRAIT_REACH = 0.72f;

typedef struct {
    spiral galaxy;
    gfx_program portrait, vortex, throat, lens;
} wormhole;

static void wormhole_load(void *state, scene_loader *load) {
    wormhole *s = state;
    s->galaxy = spiral_load(load);
    s->portrait = scene_program(load, "scenes/wormhole/portrait.frag");
    s->vortex = scene_program(load, "scenes/wormhole/vortex.frag");
    s->throat = scene_program(load, "scenes/wormhole/throat.frag");
    s->lens = scene_program(load, "scenes/wormhole/lens.frag");
}

static void wormhole_bake(void *state, const scene_frame *f) {
    const wormhole *s = state;
    spiral_bake(&s->galaxy, f, (spiral_desc){PORTRAIT_SIZE, SPIRAL_STARS, SPIRAL_TWIST, .gas = 1});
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
    return 0.13f + 0.24f * progress + 1.5f * powf(smoothstep(0.35f, 1, progress), 3);
}

static camera_pose wormhole_camera(const void *state, const scene_frame *f) {
    (void)state;
    // The camera swings onto the vortex's axis, which takes the mouth across the remnant.
    float aside = 1 - smootherstep(-0.5f, 0.85f, f->progress);
    float distance = 1 / sinf(fminf(mouth_angle(f->progress), PI / 2));
    vec3s eye = glms_vec3_scale(vec3_from_angles(0.95f * aside, 0.4f * aside), distance);
    return (camera_pose){.eye = eye,
                         .target = VEC3(-0.3f * aside * distance, 0, 0),
                         .roll = 0.3f * aside,
                         .focal = scene_float(f, "focal")};
}

static void wormhole_draw(const void *state, const scene_frame *f) {
    const wormhole *s = state;
    float mouth = mouth_angle(f->progress), throat = smoothstep(0.66f, 0.78f, f->progress);
    // The far side shrinks to the end of the throat, and rushes up as the camera leaves it.
    float leaving = powf(smoothstep(0.8f, 1.04f, f->progress), 2);
    float zoom = mix(fminf(mouth, 0.6f) / 0.66f, 0.3f, smootherstep(0.58f, 0.84f, f->progress));
    zoom = mix(zoom, 1, leaving);
    scene_provide(f, gfx_float("mouth_angle", mouth));

    float scale = fminf(scene_float(f, "render_scale") * by_quality(f, 0.6f, 1, 2), 1);
    gfx_texture gas = scene_target(f, GFX_RGBA16F, scale);
    gfx_clear(f->gfx, gas);
    if (mouth < 1.2f) {
        float gathered = smoothstep(0.1f, 0.55f, f->progress);
        scene_pass(f, &(gfx_pass_desc){.program = s->vortex,
                                       .target = gas,
                                       .inputs = GFX_INPUTS(gfx_float("vortex", gathered))});
    }
    if (throat > 0) {
        float seconds = (f->progress - 0.66f) * f->duration;
        scene_pass(
            f, &(gfx_pass_desc){.program = s->throat,
                                .target = gas,
                                .blend = GFX_BLEND_UNDER,
                                .inputs = GFX_INPUTS(
                                    gfx_float("throat", throat),
                                    gfx_float("exit_size", 0.55f * zoom + 0.3f * leaving),
                                    gfx_float("plunged", seconds * (0.15f + 0.05f * seconds)))});
    }
    float turn = 1.4f * (1 - smoothstep(-0.4f, 1.04f, f->progress));
    scene_pass(f, &(gfx_pass_desc){.program = s->lens,
                                   .inputs = GFX_INPUTS(gfx_sampler("gas_light", gas),
                                                        gfx_float("far_zoom", zoom),
                                                        gfx_float("far_turn", turn))});
}

const scene_desc scene_wormhole = {
    .name = "wormhole",
    .state_size = sizeof(wormhole),
    .params = (const param_desc[]){FLOAT_PARAM("gas", 1, 0, 4, "Light of the vortex"),
                                   FLOAT_PARAM("focal", 1.8f, 0.8f, 4,
                                               "Of the lens, in half frame heights"),
                                   FLOAT_PARAM("render_scale", 0.6f, 0.1f, 1,
                                               "Size of the gas's picture, at high quality"),
                                   {0}},
    .load = wormhole_load,
    .bake = wormhole_bake,
    .camera = wormhole_camera,
    .draw = wormhole_draw};

// Warp: the fighter leaves the nebula, the stars stretch, and the camera rolls into hyperspace.
// The camera stays at the origin, and the heading is -z.
#include <orrery/layer.h>

#include "common/fighter.h"
#include "common/plasma.h"
#include "starfield.h"

static const float JUMP = 0.5f; // The progress at which the tunnel opens.

typedef struct {
    gfx_program tunnel, beacon, hull, layer;
    const fighter *ship;
    starfield stars;
    speed_curve haste;
} warp;

static void warp_load(void *state, scene_loader *load) {
    warp *s = state;
    scene_use(load, &plasma_part);
    s->ship = scene_use(load, &fighter_part);
    s->tunnel = scene_program(load, "scenes/warp/tunnel.frag");
    s->beacon = scene_program(load, "scenes/warp/beacon.frag");
    s->hull = scene_geometry_program(load, "kit/mesh.vert", "scenes/warp/hull.frag");
    s->layer = scene_program(load, "kit/layer.frag");
    starfield_load(&s->stars, load);
}

// From 0 at cruise to 1 at top speed.
static float haste_at(float progress, const void *user) {
    (void)user;
    return powf(smoothstep(0.16f, JUMP + 0.1f, progress), 3);
}

static void warp_bake(void *state, const scene_frame *f) {
    warp *s = state;
    s->haste = speed_curve_from(haste_at, NULL);
    starfield_bake(&s->stars, f);
}

// The distance that top speed alone would have covered, in seconds of it.
static float hasted_seconds(const warp *s, const scene_frame *f) {
    return speed_curve_travel(&s->haste, f->progress) * f->duration;
}

static float roll_angle(const warp *s, const scene_frame *f) {
    float hasted = hasted_seconds(s, f);
    return 0.03f * f->time + hasted * (0.3f + 0.12f * hasted);
}

static camera_pose warp_camera(const void *state, const scene_frame *f) {
    // The heading drifts aside to make room for the ship, and the lens widens with speed.
    float aside = smootherstep(-0.1f, 0.4f, f->progress) * smootherstep(1.15f, 0.55f, f->progress);
    float widening = 1 - 0.28f * smootherstep(JUMP - 0.15f, JUMP + 0.12f, f->progress);
    float roll = roll_angle(state, f);
    vec3s target = VEC3(-0.26f * aside, -0.12f * aside, -1);
    return (camera_pose){.target = glms_vec3_rotate(target, roll, VEC3(0, 0, -1)),
                         .roll = roll,
                         .focal = scene_float(f, "focal") * widening};
}

// The fighter overtakes the camera, holds its place through the roll, and darts for the exit.
static void draw_ship(const warp *s, const scene_frame *f, float haste) {
    static const spline_key COURSE[] = {
        {0.00f, {{-4.5f, -3.4f, 1.5f}}},  {0.14f, {{-4.2f, -2.9f, -5.5f}}},
        {0.32f, {{-4.0f, -2.6f, -7.6f}}}, {0.50f, {{-3.6f, -2.3f, -7.0f}}},
        {0.66f, {{-3.3f, -1.8f, -5.8f}}}, {0.84f, {{-1.9f, -2.2f, -6.4f}}},
        {1.00f, {{-0.6f, -2.0f, -9.0f}}}};
    vec3s place = spline_at(COURSE, COUNT_OF(COURSE), f->progress);
    place.z -= 90 * powf(fmaxf(f->progress - 0.86f, 0) / 0.14f, 3);
    float bank = 0.5f * smootherstep(0.3f, 0, f->progress) + 0.12f * sinf(1.3f * f->time) +
                 0.3f * smootherstep(JUMP - 0.1f, JUMP + 0.2f, f->progress);
    mat4s placement = glms_mat4_mul(glms_rotate_make(roll_angle(s, f), VEC3(0, 0, -1)),
                                    fighter_placement(place, VEC3(0, 0, -1), bank, 1));
    instance_batch ship = fighter_batch(f, s->ship, placement, 0.8f + 1.2f * sqrtf(haste));

    mesh_layer layer = layer_begin(f);
    instances_draw(
        f, &ship,
        &(gfx_pass_desc){.program = s->hull, .target = layer.color, .depth = layer.depth});
    gfx_texture depth = layer_resolve(f, layer);
    scene_pass(f, &(gfx_pass_desc){.program = s->layer, .blend = GFX_BLEND_OVER});
    fighter_draw_glow(f, s->ship, &ship, depth);
}

static void warp_draw(const void *state, const scene_frame *f) {
    const warp *s = state;
    float haste = speed_curve_speed(&s->haste, f->progress), hasted = hasted_seconds(s, f);
    scene_provide(f, gfx_float("haste", haste));
    scene_provide(f, gfx_float("since_jump", f->time - JUMP * f->duration));

    gfx_texture tunnel = scene_target(f, GFX_RGBA16F, by_quality(f, 0.5f, 0.6f, 1));
    gfx_inputs flow = GFX_INPUTS(gfx_float("flow", 0.07f * f->time + 0.6f * hasted));
    scene_pass(f, &(gfx_pass_desc){.program = s->tunnel, .target = tunnel, .inputs = flow});
    scene_pass(f, &(gfx_pass_desc){.program = s->beacon,
                                   .inputs = GFX_INPUTS(gfx_sampler("tunnel_picture", tunnel))});

    // The shutter stays open for longer at speed, which a true camera's would not.
    float cruise = scene_float(f, "cruise_speed"), boost = cruise * (scene_float(f, "hyper") - 1);
    float shutter = scene_float(f, "shutter") * (1 + 5 * sqrtf(haste));
    starfield_draw(
        &s->stars, f,
        (starfield_motion){.travel = cruise * f->time + boost * hasted,
                           .trail = (cruise + boost * haste) * shutter,
                           .haste = haste,
                           .gain = (1.5f + 5 * haste) * (1 + 0.2f * scene_pulse(f, "snare", 7))});
    draw_ship(s, f, haste);
}

const scene_desc scene_warp = {
    .name = "warp",
    .state_size = sizeof(warp),
    .params =
        (const param_desc[]){
            INT_PARAM("stars", 60000, 1, 500000, "Stars in the cylinder"),
            FLOAT_PARAM("cruise_speed", 3, 0, 20, "Units a second before the jump"),
            FLOAT_PARAM("hyper", 40, 1, 200, "Top speed, as a multiple of cruise"),
            FLOAT_PARAM("shutter", 0.04f, 0, 0.5f, "Seconds of motion in a streak, at cruise"),
            FLOAT_PARAM("depth", 120, 10, 500, "Length of the cylinder"),
            FLOAT_PARAM("focal", 1.6f, 0.5f, 4, "Of the lens at cruise, in half frame heights"),
            NOTES_PARAM("snare", "snare", "What makes the stars flare"),
            {0}},
    .load = warp_load,
    .bake = warp_bake,
    .camera = warp_camera,
    .draw = warp_draw};

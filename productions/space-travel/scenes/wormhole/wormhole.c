// Wormhole: a mouth that shows another galaxy and bends our sky round it; then the plunge.
// The mouth is at the origin and 1 in radius. Its vortex faces +z.
#include "common/lone_fighter.h"
#include "common/remnant.h"
#include "common/spiral.h"
#include "common/tunnel.h"

enum { MAP_SIZE = 1200, PORTRAIT_SIZE = 1400, FAR_SKY_SIZE = 900, SPARKS = 1800, WALLS = 3 };
enum { ZONE_SIDES = 12, ZONE_RINGS = 3 }; // As in lens.vert.
static const float PORTRAIT_REACH = 0.72f;

typedef struct {
    spiral galaxy;
    const tunnel *tunnel;
    lone_fighter ship;
    gfx_program portrait, far_sky, vortex, throat, our_sky, their_sky, spark;
} wormhole;

static void wormhole_load(void *state, scene_loader *load) {
    wormhole *s = state;
    s->tunnel = scene_use(load, &tunnel_part);
    s->ship = lone_fighter_load(load, "scenes/wormhole/hull.frag");
    scene_use(load, &remnant_part);
    s->galaxy = spiral_load(load);
    s->portrait = scene_program(load, "scenes/wormhole/portrait.frag");
    s->vortex =
        scene_geometry_program(load, "scenes/wormhole/lens.vert", "scenes/wormhole/vortex.frag");
    s->throat =
        scene_geometry_program(load, "scenes/wormhole/throat.vert", "scenes/wormhole/throat.frag");
    s->far_sky = scene_program(load, "scenes/wormhole/far_sky.frag");
    s->our_sky =
        scene_geometry_program(load, "scenes/wormhole/lens.vert", "scenes/wormhole/our_sky.frag");
    s->their_sky =
        scene_geometry_program(load, "scenes/wormhole/lens.vert", "scenes/wormhole/their_sky.frag");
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
    vec3s core = camera_project(&view, VEC3(0, 0, 0));
    scene_provide(f, gfx_vec2("core_place", glms_vec2_scale(glms_vec2(core), 1 / view.focal)));

    gfx_texture far_sky = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"far sky", FAR_SKY_SIZE, FAR_SKY_SIZE, .mipmaps = true});
    scene_pass(f, &(gfx_pass_desc){.program = s->far_sky, .target = far_sky});
    scene_provide(f, gfx_sampler("far_sky", far_sky));
}

// The angle from the mouth's centre to its rim.
static float mouth_angle(float progress) {
    return 0.17f + 0.32f * progress + 1.5f * powf(smoothstep(0.35f, 1, progress), 3);
}

// The far galaxy grows with the mouth, hangs at the end of the throat, and rushes up at last to
// the size at which the next scene has it.
static float far_zoom(float progress) {
    float approaching = 1.45f * mouth_angle(fminf(progress, 0.75f));
    float hanging = mix(approaching, 0.44f, smootherstep(0.45f, 0.72f, progress));
    return mix(hanging, 1, powf(fmaxf(progress - 0.7f, 0) / 0.3f, 2.5f));
}

// The camera swings onto the vortex's axis, which takes the mouth across the remnant.
static float swing(float progress) { return smootherstep(0.95f, -0.6f, progress); }

static vec3s direction_to_eye(float progress) {
    return vec3_from_angles(1.25f * swing(progress), 0.45f * swing(progress));
}

// In the throat the camera rides up one wall and then round, so that the opening slides.
static vec2s sway(float progress) {
    float amount = smootherstep(0.5f, 0.75f, progress) * smootherstep(1.02f, 0.84f, progress);
    return glms_vec2_rotate(VEC2(0.4f * amount, 0), 5 * (progress - 0.78f));
}

static camera_pose wormhole_camera(const void *state, const scene_frame *f) {
    (void)state;
    float distance = 1 / sinf(fminf(mouth_angle(f->progress), PI / 2));
    float aside = 0.42f * smootherstep(0.55f, -0.25f, f->progress) +
                  0.16f * smootherstep(0.8f, 0.3f, f->progress);
    aside *= fminf((float)f->width / (float)f->height / 1.7f, 1); // A narrow frame has less room.
    vec2s glance = glms_vec2_mul(sway(f->progress), VEC2(0.45f, 0.25f));
    return (camera_pose){.eye = glms_vec3_scale(direction_to_eye(f->progress), distance),
                         .target = glms_vec3_scale(VEC3(aside + glance.x, glance.y, 0), distance),
                         .roll = -0.1f * swing(f->progress),
                         .near_clip = 0.02f,
                         .focal = scene_float(f, "focal")};
}

// A unit vector from the eye, that is `right` and `up` of the mouth by those tangents.
static vec3s beside_mouth(const scene_frame *f, float right, float up) {
    vec3s axis = glms_vec3_negate(glms_vec3_normalize(f->camera.eye));
    return glms_vec3_normalize(
        vec3_along(vec3_along(axis, f->camera.right, right), f->camera.up, up));
}

// Covers what lies outside the mouth, or within it. The zones are polygons, and so they overlap.
static void draw_zone(const scene_frame *f, gfx_program program, gfx_texture target, bool within) {
    float rim = mouth_angle(f->progress);
    vec2s zone = within ? VEC2(0, 1.04f * rim) : VEC2(0.98f * rim, PI);
    scene_pass(f, &(gfx_pass_desc){.program = program,
                                   .inputs = GFX_INPUTS(gfx_vec2("zone", zone)),
                                   .target = target,
                                   .quads = ZONE_SIDES * ZONE_RINGS,
                                   .two_sided = true});
}

static gfx_texture draw_gas(const wormhole *s, const scene_frame *f, float gathered, float throat) {
    float scale = fminf(scene_float(f, "render_scale") * by_quality(f, 0.68f, 1, 2), 1);
    gfx_texture gas = scene_target(f, GFX_RGBA16F, scale);
    gfx_clear(f->gfx, gas);
    if (gathered > 0) draw_zone(f, s->vortex, gas, false);
    if (throat > 0) tunnel_draw(f, s->tunnel->fine, s->throat, gas, WALLS);
    return gas;
}

// The remnant starts where the last scene leaves it, and falls back behind the mouth. In line with
// it, it is magnified into a bright ring, which has faded by the time that the vortex gathers.
static void draw_lens(const wormhole *s, const scene_frame *f, gfx_texture gas) {
    const float IN_LINE = 0.3f; // Progress.
    float ahead = (IN_LINE - f->progress) / IN_LINE, aside = ahead * (0.25f + 0.16f * fabsf(ahead));
    float glow =
        (1.3f + 1.0f * smoothstep(0.6f, 0, fabsf(ahead))) * smoothstep(0.5f, IN_LINE, f->progress);
    scene_provide(f, gfx_sampler("gas_light", gas));
    scene_provide(f, gfx_vec3("to_remnant",
                              beside_mouth(f, aside, -0.012f - 0.012f * smoothstep(1, 0, ahead))));
    scene_provide(f, gfx_float("remnant_radius",
                               mix(0.34f, 0.125f, smoothstep(-0.05f, IN_LINE, f->progress))));
    scene_provide(f, gfx_float("remnant_glow", glow));
    draw_zone(f, s->our_sky, f->hdr, false);
    draw_zone(f, s->their_sky, f->hdr, true);
}

// The fighter overtakes the camera and goes in first. The tide stretches it as it crosses the rim.
static void draw_ship(const wormhole *s, const scene_frame *f) {
    // To the right of the mouth and above it, by their tangents, and the logarithm of its distance.
    static const spline_key COURSE[] = {
        {0.0f, {{3.4f, -1.35f, 1.9f}}},    {0.07f, {{1.85f, -0.66f, 2.1f}}},
        {0.14f, {{1.14f, -0.37f, 2.35f}}}, {0.22f, {{0.87f, -0.3f, 2.57f}}},
        {0.31f, {{0.71f, -0.28f, 2.82f}}}, {0.45f, {{0.47f, -0.27f, 3.3f}}},
        {0.6f, {{0.12f, -0.19f, 3.7f}}},   {0.74f, {{-0.16f, -0.16f, 3.3f}}},
        {0.87f, {{0.13f, -0.2f, 3.0f}}},   {1.0f, {{0.0f, -0.02f, 5.0f}}}};
    vec3s key = spline_at(COURSE, COUNT_OF(COURSE), f->progress);
    vec3s place = vec3_along(f->camera.eye, beside_mouth(f, key.x, key.y), expf(key.z));
    float bank = 0.6f * sinf(13 * f->progress + 1) - TAU * smootherstep(0.66f, 1, f->progress);
    float tide =
        1 + 1.6f * smoothstep(0.46f, 0.58f, f->progress) * smoothstep(0.7f, 0.58f, f->progress);
    mat4s placement =
        fighter_placement(place, beside_mouth(f, -0.5f * key.x, 0.12f - 0.5f * key.y), bank, 1);
    lone_fighter_draw(&s->ship, f, glms_scale(placement, VEC3(1, 1, tide)), 1.2f);
}

static void wormhole_draw(const void *state, const scene_frame *f) {
    const wormhole *s = state;
    float throat = smoothstep(0.56f, 0.72f, f->progress);
    float gathered = smoothstep(0.32f, 0.55f, f->progress);
    float falling = fmaxf(f->progress - 0.5f, 0) * f->duration;
    scene_provide(f, gfx_float("mouth_angle", mouth_angle(f->progress)));
    scene_provide(f, gfx_float("far_zoom", far_zoom(f->progress)));
    scene_provide(f, gfx_float("far_turn", 1.4f * smoothstep(1.04f, -0.4f, f->progress)));
    scene_provide(f, gfx_float("gathered", gathered));
    scene_provide(f, gfx_float("throat", throat));
    scene_provide(f, gfx_float("dawn", exp2f(0.8f * smoothstep(0.8f, 1.05f, f->progress))));
    scene_provide(f, gfx_float("plunged", falling * (0.04f + 0.012f * falling)));
    scene_provide(f, gfx_vec2("sway", sway(f->progress)));

    draw_lens(s, f, draw_gas(s, f, gathered, throat));
    scene_pass(f, &(gfx_pass_desc){.program = s->spark, .blend = GFX_BLEND_ADD, .quads = SPARKS});
    draw_ship(s, f);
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

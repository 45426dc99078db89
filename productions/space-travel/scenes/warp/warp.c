// Warp: the fighter leaves the nebula, the stars stretch, and the camera rolls into hyperspace.
#include "common/lone_fighter.h"
#include "common/plasma.h"
#include "common/tunnel.h"
#include "jump.h"
#include "starfield.h"

enum { WALLS = 2, TRAIL_POINTS = 32 };
static const float SHOCK_SECONDS = 0.36f; // From the jump until the sky is gone and walls form.

typedef struct {
    gfx_program nebula, sky, shock, wall, beacon, trail;
    const tunnel *tunnel;
    lone_fighter ship;
    starfield stars;
    speed_curve haste;
} warp;

static void warp_load(void *state, scene_loader *load) {
    warp *s = state;
    scene_use(load, &plasma_part);
    s->tunnel = scene_use(load, &tunnel_part);
    s->ship = lone_fighter_load(load, "scenes/warp/hull.frag");
    s->nebula = scene_geometry_program(load, "kit/view.vert", "scenes/warp/nebula.frag");
    s->sky = scene_geometry_program(load, "kit/view.vert", "scenes/warp/sky.frag");
    s->shock = scene_geometry_program(load, "scenes/warp/beacon.vert", "scenes/warp/shock.frag");
    s->wall = scene_geometry_program(load, "scenes/warp/wall.vert", "scenes/warp/wall.frag");
    s->beacon = scene_geometry_program(load, "scenes/warp/beacon.vert", "scenes/warp/beacon.frag");
    s->trail = scene_geometry_program(load, "scenes/warp/trail.vert", "scenes/warp/trail.frag");
    starfield_load(&s->stars, load);
}

static void warp_bake(void *state, const scene_frame *f) {
    warp *s = state;
    s->haste = speed_curve_from(jump_haste, NULL);
    starfield_bake(&s->stars, f);
}

static camera_pose warp_camera(const void *state, const scene_frame *f) {
    (void)state;
    return jump_camera(f->progress, scene_float(f, "focal"));
}

// For gas, which gains nothing from more than so many `rows`, however large the frame.
static gfx_texture soft_target(const scene_frame *f, float scale, float rows) {
    return scene_target(f, GFX_RGBA16F, fminf(scale, rows / (float)f->height));
}

static gfx_texture draw_sky(const warp *s, const scene_frame *f) {
    // Film needs no enlarging, so it can take the format that rounds nothing.
    gfx_texture nebula =
        f->quality == QUALITY_FILM ? scene_target(f, GFX_RGBA32F, 1) : soft_target(f, 0.4f, 180);
    scene_pass(f, &(gfx_pass_desc){.program = s->nebula, .target = nebula});
    gfx_texture sky =
        soft_target(f, by_quality(f, 0.5f, 0.62f, 1), by_quality(f, 270, 400, INFINITY));
    scene_pass(f, &(gfx_pass_desc){.program = s->sky,
                                   .inputs = GFX_INPUTS(gfx_sampler("nebula", nebula)),
                                   .target = sky});
    return sky;
}

static gfx_texture draw_tunnel(const warp *s, const scene_frame *f) {
    gfx_texture walls =
        soft_target(f, by_quality(f, 0.65f, 0.85f, 1), by_quality(f, 360, 540, INFINITY));
    gfx_clear(f->gfx, walls);
    tunnel_draw(f, s->tunnel->coarse, s->wall, walls, WALLS);
    return walls;
}

// No frame pays for both the sky and the tunnel, nor for the shock unless it is passing.
static void draw_backdrop(const warp *s, const scene_frame *f, float since_jump) {
    bool within = since_jump > SHOCK_SECONDS, shocked = since_jump > 0 && !within;
    gfx_texture backdrop = within ? draw_tunnel(s, f) : draw_sky(s, f);
    scene_pass(f, &(gfx_pass_desc){.program = shocked ? s->shock : s->beacon,
                                   .quads = 1,
                                   .inputs = GFX_INPUTS(gfx_sampler("backdrop", backdrop))});
}

// Where a wing tip has lately been, carried astern. `side` is 1 for the left and -1 for the right.
static void draw_trail(const warp *s, const scene_frame *f, float side) {
    const float SPAN = 0.022f, REACH = 0.6f; // In progress, and as a share of the way to the eye.
    vec3s tip = glms_vec3_mul(FIGHTER_WING_TIP, VEC3(side, 1, 1)), trail[TRAIL_POINTS];
    float depth = glms_mat4_mulv3(jump_ship(f->progress), tip, 1).z;
    for (int i = 0; i < TRAIL_POINTS; i++) {
        float age = (float)i / (TRAIL_POINTS - 1);
        trail[i] = glms_mat4_mulv3(jump_ship(f->progress - SPAN * age), tip, 1);
        trail[i].z = depth * (1 - REACH * age);
    }
    scene_pass(f, &(gfx_pass_desc){.program = s->trail,
                                   .inputs = GFX_INPUTS(gfx_array("trail", trail, TRAIL_POINTS)),
                                   .blend = GFX_BLEND_ADD,
                                   .quads = TRAIL_POINTS - 1});
}

// How the jump stands at one instant.
typedef struct {
    float since;   // Seconds, and negative before it.
    float haste;   // From 0 at cruise to 1 at top speed.
    float hasted;  // The way made by that, in seconds at top speed.
    float hush;    // Near 1, but for the held breath just before.
    float stretch; // Rises to 1 over the last two beats, as the stars grow into lines.
    float lunge;   // 1 at the jump, and dying away.
} jump_moment;

static jump_moment moment_of(const warp *s, const scene_frame *f) {
    float since = f->time - JUMP * f->duration;
    return (jump_moment){
        .since = since,
        .haste = jump_haste(f->progress, NULL),
        .hasted = speed_curve_travel(&s->haste, f->progress) * f->duration,
        .hush = 1 - 0.8f * smoothstep(-0.4f, -0.08f, since) * smoothstep(0.05f, 0, since),
        .stretch = powf(smoothstep(-1.1f, 0.1f, since), 2) * smoothstep(0.1f, 0, since),
        .lunge = since > 0 ? expf(-3 * since) : 0};
}

// The shutter stays open for longer at speed, and longest in the jump itself.
static void draw_stars(const warp *s, const scene_frame *f, jump_moment now) {
    float cruise = scene_float(f, "cruise_speed"), boost = cruise * (scene_float(f, "hyper") - 1);
    float speed = cruise + boost * now.haste, opened = 0.6f + now.haste * (4 + 16 * now.lunge);
    float trail = scene_float(f, "shutter") * (speed * opened + 3.5f * boost * now.stretch);
    float flare = 1 + 0.2f * scene_pulse(f, "snare", 7);
    float gain = (0.9f + 4 * now.stretch + now.haste * (4.5f + 7 * now.lunge)) * flare;
    gain *= 1 - 0.85f * smoothstep(0.84f, 0.92f, f->progress); // They drown in the beacon.
    starfield_draw(&s->stars, f,
                   (starfield_motion){.travel = cruise * f->time + boost * now.hasted,
                                      .trail = trail,
                                      .haste = fmaxf(now.haste, 0.25f * now.stretch),
                                      .bend = jump_bend(f->progress),
                                      .gain = gain});
}

static void warp_draw(const void *state, const scene_frame *f) {
    const warp *s = state;
    jump_moment now = moment_of(s, f);
    scene_provide(f, gfx_float("haste", now.haste));
    scene_provide(f, gfx_float("since_jump", now.since));
    scene_provide(f, gfx_float("hush", now.hush));
    scene_provide(f, gfx_float("flow", now.hasted));
    scene_provide(f, gfx_vec2("bend", jump_bend(f->progress)));

    draw_backdrop(s, f, now.since);
    draw_stars(s, f, now);
    float thrust = 0.7f * now.hush + 0.3f * now.haste + 1.2f * now.lunge;
    lone_fighter_draw(&s->ship, f, jump_ship(f->progress), thrust);
    draw_trail(s, f, 1);
    draw_trail(s, f, -1);
}

const scene_desc scene_warp = {
    .name = "warp",
    .state_size = sizeof(warp),
    .params =
        (const param_desc[]){
            INT_PARAM("stars", 60000, 1, 500000, "Stars in the cylinder"),
            FLOAT_PARAM("cruise_speed", 3, 0, 20, "Units a second before the jump"),
            FLOAT_PARAM("hyper", 40, 1, 200, "Top speed, as a multiple of cruise"),
            FLOAT_PARAM("shutter", 0.04f, 0, 0.5f,
                        "Scales the streaks: at cruise each shows 0.6 times this many seconds"),
            FLOAT_PARAM("depth", 120, 10, 500, "Length of the cylinder"),
            FLOAT_PARAM("focal", 1.6f, 0.5f, 4, "Of the lens at cruise, in half frame heights"),
            NOTES_PARAM("snare", "snare", "What makes the stars flare"),
            {0}},
    .load = warp_load,
    .bake = warp_bake,
    .camera = warp_camera,
    .draw = warp_draw};

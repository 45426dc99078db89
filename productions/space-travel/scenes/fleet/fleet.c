// Fleet: twelve capital ships drop out of hyperspace over the planet, one on every other beat.
// They come from behind their slots, stretched, and brake exponentially.
#include "common/capital.h"
#include "common/planet.h"
#include "common/traffic.h"

enum { SHIPS = 12 };

#define CRUISE 9.0f // Units a second, once a ship has arrived.

typedef struct {
    const capital *ship;
    const planet *world;
    gfx_program jump;
    capital_shadows shadows;
} fleet;

typedef struct {
    vec3s slot;
    int rings;
} berth;

// In order of arrival: each stops ahead of the retreating camera, the flagship last and overhead.
// The rest make a wedge below it, spaced so that the camera sees clear round every one.
static const berth BERTHS[SHIPS] = {
    {{{590, 15, -455}}, 1},   {{{460, -145, -700}}, 0}, {{{1025, -60, -420}}, 2},
    {{{310, -95, -220}}, 1},  {{{225, -195, -805}}, 1}, {{{1405, 145, -465}}, 0},
    {{{265, -215, -450}}, 1}, {{{635, -165, -135}}, 0}, {{{0, -230, -545}}, 0},
    {{{85, -220, -285}}, 0},  {{{230, -170, -75}}, 2},  {{{0, 0, 0}}, 1},
};

static vec3s fleet_sun(const scene_frame *f) {
    return vec3_from_angles(scene_float(f, "sun_azimuth"), scene_float(f, "sun_elevation"));
}

// The lens starts long, on the far ships, and widens as it backs away to make room for the near.
static camera_pose pose_at(const scene_frame *f, float progress) {
    const spline_key eye[] = {
        {0, {{345, -26, -420}}}, {0.75f, {{-46, -18, 100}}}, {1, {{-60, -22, 112}}}};
    vec3s from = spline_at(eye, COUNT_OF(eye), progress);
    vec3s heading = vec3_from_angles(PI - 0.72f + 0.1f * progress, -0.09f + 0.03f * progress);
    return (camera_pose){from,
                         vec3_along(from, heading, 100),
                         .roll = mix(0.1f, -0.08f, progress),
                         .focal = scene_float(f, "focal") *
                                  mix(1.45f, 1, smootherstep(-0.15f, 0.8f, progress)),
                         .near_clip = 4,
                         .far_clip = 40000};
}

// Seconds since a ship arrived: negative until it does.
static float ship_age(const scene_frame *f, int index) {
    float arrival = scene_float(f, "first_beat") + (float)index * scene_float(f, "every_beats");
    return (f->beat - arrival) * f->duration / f->beats;
}

// A ship brakes twice: out of the jump in a blink, and then slowly, which gives it weight.
static capital_ship ship_at(const scene_frame *f, int index) {
    const float ON_STATION = 12; // Seconds into the row at which the fleet passes its slots.
    const float HALF_BEAM = 40;
    float age = fmaxf(ship_age(f, index), 0);
    vec3s slot = BERTHS[index].slot;
    float behind = 240 * expf(-12 * age) + 30 * expf(-1.2f * age) + CRUISE * (ON_STATION - f->time);
    // Its detail suits its distance when it arrives, which is the nearest that it comes.
    vec3s watcher = pose_at(f, clamp((f->time - ship_age(f, index)) / f->duration, 0, 1)).eye;
    return (capital_ship){.position = vec3_along(slot, VEC3(0, 0, -1), behind),
                          .range = glms_vec3_distance(slot, watcher) - HALF_BEAM,
                          .heat = expf(-2.5f * age),
                          .rings = BERTHS[index].rings};
}

static void fleet_load(void *state, scene_loader *load) {
    fleet *s = state;
    s->ship = scene_use(load, &capital_part);
    s->world = scene_use(load, &planet_part);
    s->jump = scene_geometry_program(load, "scenes/fleet/jump.vert", "scenes/fleet/jump.frag");
}

static void fleet_bake(void *state, const scene_frame *f) {
    fleet *s = state;
    s->shadows = capital_shade(s->ship, f, fleet_sun(f), 1280, 0);
}

// Each ship's wake rocks the camera, the more the nearer it stops.
static camera_pose fleet_camera(const void *state, const scene_frame *f) {
    (void)state;
    camera_pose pose = pose_at(f, f->progress);
    for (int i = 0; i < SHIPS; i++) {
        float age = fmaxf(ship_age(f, i), 0);
        float nearness = 1 / (1 + glms_vec3_norm2(BERTHS[i].slot) / (300 * 300));
        float jolt = 10 * age * expf(-4 * age) * nearness;
        pose.target.y += 0.9f * jolt * sinf(17 * age);
        pose.roll += 0.01f * jolt * sinf(11 * age);
    }
    return pose;
}

// The light at the bow of a ship that arrived `age` ago: see capital_lighting.
static vec4s flash_of(capital_ship ship, float age) {
    const float AHEAD = 130, REACH = 230;
    return glms_vec4(vec3_along(ship.position, VEC3(0, 0, 1), AHEAD), REACH * expf(-4.5f * age));
}

// The ring of bent light that spreads from a ship that arrived `age` ago: see planet_framing.
static vec4s ripple_of(const scene_frame *f, capital_ship ship, float age) {
    vec3s seen = camera_project(&f->camera, ship.position);
    float size = sqrtf(200 * f->camera.focal / fmaxf(seen.z, 150));
    float shift = 0.011f * smoothstep(0, 0.1f, age) * smoothstep(0.9f, 0.1f, age);
    return VEC4(seen.x, seen.y, size * (0.1f + age), seen.z > 1 ? shift : 0);
}

// A squadron drops from the docking bay as soon as its ship has slowed.
static void launch_fighters(flotilla *all, const scene_frame *f, capital_ship ship, float age) {
    const float DELAY = 0.6f; // Seconds.
    if (age <= DELAY) return;
    squadron flight = {glms_vec3_add(ship.position, VEC3(0, -12, 4)),
                       glms_vec3_add(ship.position, VEC3(-7, -17, 26)),
                       .size = 1.5f * smoothstep(0, 0.8f, age - DELAY) + 0.01f};
    traffic_add_squadron(all, f, flight, age - DELAY);
}

static void fleet_draw(const void *state, const scene_frame *f) {
    const fleet *s = state;
    planet_framing framing = {pose_at(f, 0.5f), .limb = VEC2(0, 0.01f), .tilt = -0.12f,
                              .daylight = mix(0.28f, 0.4f, f->progress),
                              .turn = 0.75f + 0.05f * f->progress};
    capital_lighting lighting = {&s->shadows, .visibility = 1300, .tile = 7};
    flotilla all = {0};
    vec4s jumps[SHIPS]; // Where each ship is, and its age.
    for (int i = 0; i < SHIPS; i++) {
        float age = ship_age(f, i);
        capital_ship ship = ship_at(f, i);
        jumps[i] = glms_vec4(ship.position, age);
        if (age < 0) continue;
        *LIST_PUSH(f->scratch, all.ships) = ship;
        if (ship.rings) launch_fighters(&all, f, ship, age);
        lighting.flash = flash_of(ship, age); // The latest arrival's is what remains.
        framing.ripple = ripple_of(f, ship, age);
    }

    vec3s sun = fleet_sun(f);
    hull_masks masks = capital_survey(s->ship, f, &all);
    planet_draw(s->world, f, framing, sun, masks.solid);
    capital_draw(s->ship, f, &all, masks, lighting);
    planet_draw_sun(s->world, f, sun, masks.cover);
    scene_pass(f, &(gfx_pass_desc){.program = s->jump,
                                   .inputs = GFX_INPUTS(gfx_array("jumps", jumps, SHIPS)),
                                   .target = f->hdr,
                                   .depth = masks.nearest,
                                   .blend = GFX_BLEND_ADD,
                                   .depth_mode = GFX_DEPTH_TEST,
                                   .quads = 3 * SHIPS,
                                   .two_sided = true});
}

const scene_desc scene_fleet = {
    .name = "fleet",
    .state_size = sizeof(fleet),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("first_beat", 2, 0, 32, "When the first ship arrives"),
            FLOAT_PARAM("every_beats", 2, 0, 8, "Beats from one arrival to the next"),
            FLOAT_PARAM("sun_azimuth", 2.72f, -PI, PI, "Radians from the bow, toward port"),
            FLOAT_PARAM("sun_elevation", -0.02f, -1.5f, 1.5f, "Radians above the decks"),
            FLOAT_PARAM("focal", 1.8f, 0.8f, 5, "Of the lens, in half frame heights"),
            CAPITAL_PARAMS,
            {0}},
    .load = fleet_load,
    .bake = fleet_bake,
    .camera = fleet_camera,
    .draw = fleet_draw,
};

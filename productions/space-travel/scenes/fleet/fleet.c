// Fleet: twelve capital ships drop out of hyperspace over the planet, one on every other beat.
// They come from behind their slots, stretched, and brake exponentially.
#include "common/capital.h"
#include "common/traffic.h"
#include "staging.h"

typedef struct {
    const capital *ship;
    const planet *world;
    gfx_program jump, wake;
    capital_shadows shadows[FLEET_SHOTS];
} fleet;

// In order of arrival: see capital_ship.
static const int RINGS[FLEET_SHIPS] = {1, 0, 1, 1, 0, 0, 1, 2, 1, 0, 0, 1};

// A ship brakes twice: out of the jump in a blink, and then slowly, which gives it weight.
static capital_ship ship_at(const scene_frame *f, int index) {
    const float TO_TOWER = 80; // Most of the detail is aft, and so this much farther off.
    float age = fmaxf(fleet_ship_age(f, index), 0);
    vec3s berth = fleet_berth(f, index);
    float glide = fleet_glide(f);
    float behind = 200 * expf(-14 * age) + glide * expf(-34 * age / glide);
    return (capital_ship){.position = vec3_along(berth, VEC3(0, 0, -1), behind),
                          .range = glms_vec3_norm(berth) + TO_TOWER,
                          .heat = expf(-2.5f * age),
                          .rings = RINGS[index]};
}

static void fleet_load(void *state, scene_loader *load) {
    fleet *s = state;
    s->ship = scene_use(load, &capital_part);
    s->world = scene_use(load, &planet_part);
    s->jump = scene_geometry_program(load, "scenes/fleet/jump.vert", "scenes/fleet/jump.frag");
    s->wake = scene_geometry_program(load, "scenes/fleet/wake.vert", "scenes/fleet/wake.frag");
}

static void fleet_bake(void *state, const scene_frame *f) {
    fleet *s = state;
    const float TEXEL = 0.25f;
    for (int i = 0; i < FLEET_SHOTS; i++)
        s->shadows[i] = capital_shade(s->ship, f, fleet_sun(f, i), TEXEL, 0);
}

static camera_pose fleet_camera(const void *state, const scene_frame *f) {
    (void)state;
    return fleet_pose(f);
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
    planet_framing framing = fleet_planet(f);
    int shot = fleet_shot(f);
    vec3s sun = fleet_sun(f, shot);
    capital_lighting lighting = {&s->shadows[shot], .visibility = 2800, .tile = 7, .night = 0.45f};
    flotilla all = {0};
    vec4s jumps[FLEET_SHIPS]; // Where each ship is, and its age.
    for (int i = 0; i < FLEET_SHIPS; i++) {
        float age = fleet_ship_age(f, i);
        capital_ship ship = ship_at(f, i);
        jumps[i] = glms_vec4(ship.position, age);
        if (age < 0) continue;
        *LIST_PUSH(f->scratch, all.ships) = ship;
        if (ship.rings) launch_fighters(&all, f, ship, age);
        lighting.flash = flash_of(ship, age); // The latest arrival's is what remains.
        framing.ripple = ripple_of(f, ship, age);
    }

    hull_masks masks = capital_survey(s->ship, f, &all);
    planet_draw(s->world, f, framing, sun, masks.solid);
    capital_draw(s->ship, f, &all, masks, lighting);
    planet_draw_sun(s->world, f, sun, masks.cover);
    gfx_pass_desc pass = {.program = s->jump,
                          .inputs = GFX_INPUTS(gfx_array("jumps", jumps, FLEET_SHIPS)),
                          .target = f->hdr,
                          .depth = masks.nearest,
                          .blend = GFX_BLEND_ADD,
                          .depth_mode = GFX_DEPTH_TEST,
                          .quads = 3 * FLEET_SHIPS,
                          .two_sided = true};
    scene_pass(f, &pass);
    pass.program = s->wake;
    scene_pass(f, &pass);
}

const scene_desc scene_fleet = {
    .name = "fleet",
    .state_size = sizeof(fleet),
    .params =
        (const param_desc[]){
            FLOAT_PARAM("first_beat", 2, 0, 32, "When the first ship arrives"),
            FLOAT_PARAM("every_beats", 2, 0, 8, "Beats from one arrival to the next"),
            FLOAT_PARAM("sun_azimuth", 2.64f, -PI, PI, "At first, in radians from the bow to port"),
            FLOAT_PARAM("sun_elevation", 0.04f, -1.5f, 1.5f,
                        "At first, in radians above the decks"),
            FLOAT_PARAM("zoom", 1, 0.5f, 3, "Multiplies the focal length of every shot"),
            FLOAT_PARAM("dawn", 1, 0, 3, "How brightly the dust round the sun glows"),
            CAPITAL_PARAMS,
            {0}},
    .load = fleet_load,
    .bake = fleet_bake,
    .camera = fleet_camera,
    .draw = fleet_draw,
};

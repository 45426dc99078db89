// Fleet: twelve capital ships drop out of hyperspace over the planet, one on every other beat.
// They come from behind their slots, stretched, and brake exponentially.
#include "common/capital.h"
#include "common/planet.h"

enum { SHIPS = 12 };

#define CRUISE 4.0f // Units a second, once a ship has arrived.

typedef struct {
    const capital *ship;
    const planet *world;
    gfx_program jump;
    capital_shadows shadows;
} fleet;

// In order of arrival: from the middle of the frame outward as the lens widens, the flagship last.
static const vec3s SLOTS[SHIPS] = {
    {{-550, 120, -590}},  {{-540, 40, -280}},   {{-480, 70, -1090}},  {{-920, -90, -220}},
    {{-590, -320, -440}}, {{-750, 250, -1300}}, {{-310, -250, -980}}, {{-530, -230, -80}},
    {{-140, -220, -380}}, {{-490, 100, -90}},   {{-160, -40, -740}},  {{0, 0, 0}},
};

static vec3s fleet_sun(const scene_frame *f) {
    return vec3_from_angles(scene_float(f, "sun_azimuth"), scene_float(f, "sun_elevation"));
}

// Seconds since a ship arrived: negative until it does.
static float ship_age(const scene_frame *f, int index) {
    float arrival = scene_float(f, "first_beat") + (float)index * scene_float(f, "every_beats");
    return (f->beat - arrival) * f->duration / f->beats;
}

// A ship brakes twice: out of the jump in a blink, and then slowly, which gives it weight.
static capital_ship ship_at(const scene_frame *f, vec3s slot, float age) {
    const float ON_STATION = 12;    // Seconds into the row at which the fleet passes its slots.
    const float CAMERA_RANGE = 150; // From the flagship, at the least.
    float behind = 240 * expf(-12 * age) + 30 * expf(-1.2f * age) + CRUISE * (ON_STATION - f->time);
    return (capital_ship){.position = vec3_along(slot, VEC3(0, 0, -1), behind),
                          .range = glms_vec3_norm(slot) + CAMERA_RANGE,
                          .heat = expf(-3 * age)};
}

static void fleet_load(void *state, scene_loader *load) {
    fleet *s = state;
    s->ship = scene_use(load, &capital_part);
    s->world = scene_use(load, &planet_part);
    s->jump = scene_geometry_program(load, "scenes/fleet/jump.vert", "scenes/fleet/jump.frag");
}

static void fleet_bake(void *state, const scene_frame *f) {
    fleet *s = state;
    s->shadows = capital_shade(s->ship, f, fleet_sun(f), 2048, 0);
}

// The lens starts long, on the far ships, and widens to make room for the near ones.
static camera_pose pose_at(const scene_frame *f, float progress) {
    const spline_key eye[] = {
        {0, {{130, 56, 100}}}, {0.75f, {{160, 36, 160}}}, {1, {{146, 24, 160}}}};
    const spline_key aim[] = {{0, {{-14, 32, -40}}}, {0.75f, {{0, 0, 10}}}, {1, {{-6, -6, 18}}}};
    return (camera_pose){spline_at(eye, COUNT_OF(eye), progress),
                         spline_at(aim, COUNT_OF(aim), progress),
                         .roll = mix(0.16f, 0.02f, progress),
                         .focal = scene_float(f, "focal") *
                                  mix(1.45f, 1, smootherstep(-0.15f, 0.7f, progress)),
                         .near_clip = 4,
                         .far_clip = 40000};
}

// A narrow frame gets a wider lens, to keep all twelve in view. The flagship's wake rocks it.
static camera_pose fleet_camera(const void *state, const scene_frame *f) {
    (void)state;
    camera_pose pose = pose_at(f, f->progress);
    pose.focal *= fminf((float)f->width / (float)f->height / 1.6f, 1);
    float age = fmaxf(ship_age(f, SHIPS - 1), 0), jolt = 10 * age * expf(-4 * age);
    pose.target.y += 1.3f * jolt * sinf(17 * age);
    pose.roll += 0.008f * jolt * sinf(11 * age);
    return pose;
}

static void fleet_draw(const void *state, const scene_frame *f) {
    const fleet *s = state;
    flotilla all = {0};
    vec4s jumps[SHIPS]; // Where each ship is, and its age.
    for (int i = 0; i < SHIPS; i++) {
        float age = ship_age(f, i);
        capital_ship ship = ship_at(f, SLOTS[i], fmaxf(age, 0));
        jumps[i] = glms_vec4(ship.position, age);
        if (age >= 0) *LIST_PUSH(f->scratch, all.ships) = ship;
    }

    vec3s sun = fleet_sun(f);
    planet_framing framing = {pose_at(f, 0.5f), .limb = VEC2(0, -0.08f), .tilt = -0.16f,
                              .turn = 0.02f + 0.05f * f->progress};
    planet_draw(s->world, f, framing, sun);
    planet_draw_sun(s->world, f, sun, capital_draw(s->ship, f, &s->shadows, &all));
    scene_pass(f, &(gfx_pass_desc){.program = s->jump,
                                   .inputs = GFX_INPUTS(gfx_array("jumps", jumps, SHIPS)),
                                   .blend = GFX_BLEND_ADD,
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
            FLOAT_PARAM("sun_azimuth", 0.02f, -PI, PI, "Radians from the bow, toward port"),
            FLOAT_PARAM("sun_elevation", 0.21f, -1.5f, 1.5f, "Radians above the decks"),
            FLOAT_PARAM("focal", 2.6f, 0.8f, 5, "Of the lens, in half frame heights"),
            CAPITAL_PARAMS,
            {0}},
    .load = fleet_load,
    .bake = fleet_bake,
    .camera = fleet_camera,
    .draw = fleet_draw,
};

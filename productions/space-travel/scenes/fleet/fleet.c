// Fleet: twelve capital ships drop out of hyperspace over the planet, one on every other beat.
// They come from behind their slots, stretched, and brake exponentially.
#include "common/capital.h"
#include "common/planet.h"

enum { SHIPS = 12 };

#define CRUISE 5.0f // Units a second, once a ship has arrived.

typedef struct {
    const capital *ship;
    const planet *world;
    gfx_program jump;
 capital_shadows shadows;
} fleet;

// In order of arrival: the outriders far off, then ever nearer, and the flagship last.
static const vec3s SLOTS[SHIPS] = {
    {{-330, -10, -420}}, {{-760, 90, -330}},   {{-230, 130, -900}}, {{-980, -90, -760}},
    {{-560, -150, -60}}, {{-640, 230, -1150}}, {{40, -90, -640}},   {{-1150, 160, -160}},
    {{-420, 110, 10}},   {{-170, -130, -210}}, {{30, 120, -330}},   {{0, 0, 0}},
};

static vec3s fleet_sun(const scene_frame *f) {
    return vec3_from_angles(scene_float(f, "sun_azimuth"), scene_float(f, "sun_elevation"));
}

// Seconds since a ship arrived: negative until it does.
static float ship_age(const scene_frame *f, int index) {
    float arrival = scene_float(f, "first_beat") + (float)index * scene_float(f, "every_beats");
    return (f->beat - arrival) * f->duration / f->beats;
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

static camera_pose pose_at(const scene_frame *f, float progress) {
    const spline_key eye[] = {
        {0, {{60, 40, 120}}}, {0.6f, {{105, 42, 165}}}, {1, {{112, 34, 130}}}};
    const spline_key aim[] = {
        {0, {{-330, -40, -420}}}, {0.6f, {{-260, -40, -300}}}, {1, {{-260, -50, -220}}}};
    return (camera_pose){spline_at(eye, COUNT_OF(eye), progress),
                         spline_at(aim, COUNT_OF(aim), progress),
                         .roll = mix(0.2f, 0.08f, progress),
                         .focal = scene_float(f, "focal"),
                         .near_clip = 4,
                         .far_clip = 40000};
}

static camera_pose fleet_camera(const void *state, const scene_frame *f) {
    (void)state;
    return pose_at(f, f->progress);
}

static void fleet_draw(const void *state, const scene_frame *f) {
    const fleet *s = state;
    capital_ship ships[SHIPS];
    vec4s jumps[SHIPS]; // Where each ship is, and its age.
    int count = 0;
    for (int i = 0; i < SHIPS; i++) {
        float age = ship_age(f, i), since = fmaxf(age, 0), far = glms_vec3_norm(SLOTS[i]);
        float behind = 900 * expf(-12 * since) + 30 * expf(-1.2f * since) - CRUISE * (f->time - 12);
        vec3s position = vec3_along(SLOTS[i], VEC3(0, 0, -1), behind);
        jumps[i] = glms_vec4(position, age);
        
        if (age >= 0)
            ships[count++] = (capital_ship){position, far + 150, 25 * expf(-12 * age), expf(-3 * age)};
    }
    vec3s sun = fleet_sun(f);
    planet_draw(s->world, f, (planet_framing){pose_at(f, 0.5f), VEC2(0, -0.1f), 0.2f, 0.05f * f->progress}, sun);
    planet_draw_sun(s->world, f, sun, capital_draw(s->ship, f, &s->shadows, ships, count));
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
            FLOAT_PARAM("sun_azimuth", 2.2f, -PI, PI, "Radians from the bow, toward port"),
            FLOAT_PARAM("sun_elevation", 0.4f, -1.5f, 1.5f, "Radians above the decks"),
            FLOAT_PARAM("focal", 1.9f, 0.8f, 5, "Of the lens, in half frame heights"),
            CAPITAL_PARAMS,
            {0}},
    .load = fleet_load,
    .bake = fleet_bake,
    .camera = fleet_camera,
    .draw = fleet_draw,
};

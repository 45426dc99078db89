// Dreadnought: four shots of one ship, cut on bar lines. The ship is the origin of the world, so
// its motion is the camera's, reversed. Each shot hangs the planet and the sun where it needs them.
#include "common/capital.h"
#include "common/planet.h"
#include "scenes/dreadnought/traffic.h"

enum { OVERHEAD, CITY, ECLIPSE, DEPARTURE, SHOTS };

typedef struct {
    const capital *ship;
    const planet *world;
    capital_shadows shadows[SHOTS];
} dreadnought;

// Everything that changes is given at the shot's start, middle and end.
typedef struct {
    float from, to; // Shares of the row.
    vec3s eye[3], target[3];
    float focal, roll;
    vec2s sun;  // Azimuth and elevation.
    vec2s limb; // A point of it on the screen, in the middle of the shot.
    float limb_tilt, turn;
    float range;     // To the part of the ship that the shot is about.
    int shadow_size; // Texels.
    squadron escort;
} shot;

// clang-format off
static const shot SHOT_LIST[SHOTS] = {
    [OVERHEAD] = {
        .from = 0, .to = 0.3f, .focal = 1.6f, .roll = 0.12f,
        .eye = {{{-3, -10, 88}}, {{-9, -18, 10}}, {{-20, -25, -80}}},
        .target = {{{0, -14, 188}}, {{0, -7, 108}}, {{-8, -19, 20}}},
        .sun = {{-1.35f, -0.05f}}, .limb = {{0, -0.3f}}, .limb_tilt = -0.42f, .turn = 0.5f,
        .range = 40, .shadow_size = 1280, .escort = {{{-9, -21, 6}}, {{-6, -22, 22}}, 0.9f}},
    [CITY] = {
        .from = 0.3f, .to = 0.6f, .focal = 1.8f, .roll = -0.1f,
        .eye = {{{3, 10, 58}}, {{1.5f, 10.8f, 15}}, {{-3, 18, -30}}},
        .target = {{{-8, 5, -30}}, {{-4, 14, -60}}, {{2, 25, -72}}},
        .sun = {{-2.25f, 0.33f}}, .limb = {{0, 0.15f}}, .limb_tilt = 0.45f, .turn = -0.4f,
        .range = 50, .shadow_size = 2048, .escort = {{{2, 8, 62}}, {{0, 19, -60}}, 0.3f}},
    [ECLIPSE] = {
        .from = 0.6f, .to = 0.8f, .focal = 2.5f, .roll = -0.2f,
        .eye = {{{-43, 13, 96}}, {{-48, 14, 84}}, {{-53, 15, 72}}},
        .target = {{{1, 6, -10}}, {{1, 6, -16}}, {{1, 6, -22}}},
        .sun = {{2.889f, 0.108f}}, .limb = {{0, -0.1f}}, .limb_tilt = 0.14f, .turn = 0.55f,
        .range = 100, .shadow_size = 1024, .escort = {{{-47.5f, 7.5f, 62}}, {{-36, 9, 40}}, 0.7f}},
    [DEPARTURE] = {
        .from = 0.8f, .to = 1, .focal = 2, .roll = -0.15f,
        .eye = {{{30, 9, -140}}, {{52, 20, -180}}, {{84, 38, -260}}},
        .target = {{{0, 6, -88}}, {{2, 5, -65}}, {{6, 6, -40}}},
        .sun = {{0.45f, 0.13f}}, .limb = {{0, -0.2f}}, .limb_tilt = -0.2f, .turn = -0.2f,
        .range = 110, .shadow_size = 768, .escort = {{{34, 8, -175}}, {{52, 14, -70}}, 1}},
};
// clang-format on

// Sister ships, far off.
static const vec3s CONSORTS[] = {
    {{680, 170, -590}}, {{1380, 560, -1080}}, {{-480, -110, 1150}}, {{-830, 190, 570}}};

static const shot *current_shot(const scene_frame *f) {
    int index = scene_int(f, "hold_shot") - 1;
    if (index < 0)
        for (index = 0; index < DEPARTURE && f->beat >= SHOT_LIST[index].to * f->beats - 1e-3f;)
            index++;
    return &SHOT_LIST[index];
}

// From 0 to 1 over the shot, or over the whole row for a shot that is held.
static float shot_progress(const scene_frame *f, const shot *take) {
    float along = (f->beat / f->beats - take->from) / (take->to - take->from);
    return scene_float(f, "ship_speed") * (scene_int(f, "hold_shot") ? f->progress : along);
}

static vec3s path_at(const vec3s *points, float along) {
    const spline_key keys[] = {{0, points[0]}, {0.5f, points[1]}, {1, points[2]}};
    return spline_at(keys, COUNT_OF(keys), along);
}

static vec3s sun_of(const scene_frame *f, const shot *take) {
    return vec3_from_angles(take->sun.x + scene_float(f, "sun_angle"), take->sun.y);
}

static void dreadnought_load(void *state, scene_loader *load) {
    dreadnought *s = state;
    s->ship = scene_use(load, &capital_part);
    s->world = scene_use(load, &planet_part);
}

static void dreadnought_bake(void *state, const scene_frame *f) {
    dreadnought *s = state;
    for (int i = 0; i < SHOTS; i++)
        s->shadows[i] = capital_shade(s->ship, f, sun_of(f, &SHOT_LIST[i]),
                                      SHOT_LIST[i].shadow_size, scene_float(f, "shadow_softness"));
}

static camera_pose pose_at(const shot *take, float along) {
    return (camera_pose){path_at(take->eye, along), path_at(take->target, along),
                         .roll = take->roll, .focal = take->focal, .near_clip = 0.8f};
}

static camera_pose dreadnought_camera(const void *state, const scene_frame *f) {
    (void)state;
    const shot *take = current_shot(f);
    return pose_at(take, shot_progress(f, take));
}

static void dreadnought_draw(const void *state, const scene_frame *f) {
    const dreadnought *s = state;
    const shot *take = current_shot(f);
    vec3s sun = sun_of(f, take);
    float turn = take->turn + 0.03f * shot_progress(f, take);
    planet_draw(s->world, f,
                (planet_framing){pose_at(take, 0.5f), take->limb, take->limb_tilt, turn}, sun);
    flotilla all = {0};
    *LIST_PUSH(f->scratch, all.ships) = (capital_ship){.range = take->range};
    for (int i = 0; i < COUNT_OF(CONSORTS); i++)
        *LIST_PUSH(f->scratch, all.ships) =
            (capital_ship){.position = CONSORTS[i], .range = glms_vec3_norm(CONSORTS[i])};
    traffic_add_squadron(&all, f, take->escort, shot_progress(f, take));
    traffic_add_lanes(&all, f);
    gfx_texture cover = capital_draw(s->ship, f, &s->shadows[take - SHOT_LIST], &all);
    planet_draw_sun(s->world, f, sun, cover);
}

const scene_desc scene_dreadnought = {
    .name = "dreadnought",
    .state_size = sizeof(dreadnought),
    .params =
        (const param_desc[]){
            INT_PARAM("hold_shot", 0, 0, SHOTS, "Stay on one shot, from 1; 0 cuts between them"),
            FLOAT_PARAM("ship_speed", 1, 0, 1.25f, "How fast the ship passes the camera"),
            FLOAT_PARAM("sun_angle", 0, -PI, PI, "Turns the sun round the ship, in radians"),
            FLOAT_PARAM("shadow_softness", 0.08f, 0, 0.5f, "Half the width of a shadow's edge"),
            CAPITAL_PARAMS,
            {0}},
    .load = dreadnought_load,
    .bake = dreadnought_bake,
    .camera = dreadnought_camera,
    .draw = dreadnought_draw,
};

// Dreadnought: four shots of one ship, cut on bar lines. The ship is the origin of the world, so
// its motion is the camera's, reversed. Each shot hangs the planet and the sun where it needs them.
#include "common/capital.h"
#include "common/planet.h"
#include "common/traffic.h"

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
    vec2s focal; // At its start and its end.
    float roll;
    vec2s sun;  // Azimuth and elevation.
    vec2s limb; // A point of it on the screen, in the middle of the shot.
    float limb_tilt, turn, daylight;
    vec2s dawn;             // At its start and its end: see planet_framing.
    float sink;             // How far the planet has dropped by its end.
    float range;            // To the part of the ship that the shot is about.
    float visibility, tile; // See capital_lighting.
    vec2s night;            // At its start and its end: see capital_lighting.
    float shadow_texel;     // In ship units.
    squadron escort;
} shot;

// clang-format off
static const shot SHOT_LIST[SHOTS] = {
    [OVERHEAD] = {
        .from = 0, .to = 0.3f, .focal = {{2, 2.1f}}, .roll = 0.12f,
        .eye = {{{0, -6.5f, 97}}, {{-2, -17, 41}}, {{-9, -23, -14}}},
        .target = {{{-14, 3, 197}}, {{-15, 3, 141}}, {{-20, 2, 86}}},
        .sun = {{-0.72f, 0.03f}}, .limb = {{0, -0.46f}}, .limb_tilt = -0.06f, .turn = 0.3f,
        .dawn = {{0.6f, 0.2f}}, .daylight = 0, .range = 40, .visibility = 110, .tile = 4.5f,
        .shadow_texel = 0.17f, .escort = {{{-4, -12, 50}}, {{-6, -19, 12}}, 0.5f}},
    [CITY] = {
        .from = 0.3f, .to = 0.6f, .focal = {{1.8f, 3.9f}}, .roll = -0.08f,
        .eye = {{{0.5f, 11, 26}}, {{-0.2f, 12.6f, 8}}, {{0.2f, 15.5f, -10}}},
        .target = {{{-3, 15, -60}}, {{-2, 20, -66}}, {{-1, 27, -72}}},
        .sun = {{-2.86f, 0.34f}}, .limb = {{0, 0.1f}}, .limb_tilt = 0.42f, .turn = -0.4f,
        .daylight = 0.1f, .range = 50, .visibility = 75, .tile = 3, .shadow_texel = 0.11f,
        .escort = {{{0, 10.4f, 24}}, {{0, 13, -60}}, 0.2f}},
    [ECLIPSE] = {
        .from = 0.6f, .to = 0.8f, .focal = {{3, 2.7f}}, .roll = -0.22f,
        .eye = {{{-31, 13.5f, 55}}, {{-34, 5.5f, 48}}, {{-41, -5, 41}}},
        .target = {{{2, 15, -44}}, {{2, 12, -44}}, {{2, 7, -44}}},
        .sun = {{2.975f, 0.105f}}, .limb = {{0, -0.26f}}, .limb_tilt = 0.1f, .turn = 0.55f,
        .daylight = 0.14f, .range = 85, .visibility = 130, .tile = 4.5f, .shadow_texel = 0.17f,
        .dawn = {{0.09f, 0.5f}}, .night = {{0.5f, 0.95f}},
        .escort = {{{-24.5f, 6.4f, 35}}, {{-29, 7, 0}}, 0.3f}},
    [DEPARTURE] = {
        .from = 0.8f, .to = 1, .focal = {{1.9f, 2.1f}}, .roll = 0.14f,
        .eye = {{{-17, 6, -146}}, {{-42, 16, -176}}, {{-70, 24, -226}}},
        .target = {{{-2, 5, -100}}, {{-2, 5.5f, -92}}, {{3, 9, -68}}},
        .sun = {{0.22f, 0.03f}}, .limb = {{0, 0.2f}}, .limb_tilt = 0.1f, .turn = -0.2f,
        .daylight = 0.24f, .range = 95, .visibility = 500, .tile = 7, .shadow_texel = 0.21f,
        .dawn = {{0.05f, 0.8f}}, .sink = 0.62f,
        .escort = {{{-30, 12, -140}}, {{-62, 19, -120}}, 0.8f}},
};
// clang-format on

// Sister ships, far off.
static const vec3s CONSORTS[] = {
    {{590, 185, -640}}, {{1090, 560, -1180}}, {{-560, -40, 900}}, {{1000, 150, 500}}};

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
    along = scene_float(f, "ship_speed") * (scene_int(f, "hold_shot") ? f->progress : along);
    return take == &SHOT_LIST[CITY] ? fminf(along, 1.05f) : along; // Stops short of the tower.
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
                                      SHOT_LIST[i].shadow_texel, scene_float(f, "shadow_softness"));
}

static camera_pose pose_at(const shot *take, float along) {
    return (camera_pose){path_at(take->eye, along), path_at(take->target, along),
                         .roll = take->roll,
                         .focal = mix(take->focal.x, take->focal.y, smoothstep(0.5f, 1.2f, along)),
                         .near_clip = 0.3f};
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
    float along = shot_progress(f, take);
    flotilla all = {0};
    *LIST_PUSH(f->scratch, all.ships) = (capital_ship){.range = take->range, .rings = 1};
    for (int i = 0; i < COUNT_OF(CONSORTS); i++)
        *LIST_PUSH(f->scratch, all.ships) =
            (capital_ship){CONSORTS[i], .range = glms_vec3_norm(CONSORTS[i]), .rings = (i + 1) % 3};
    traffic_add_squadron(&all, f, take->escort, along);
    traffic_add_lanes(&all, f);

    // At the last the planet falls away, and leaves only the sun in a reddening sky.
    float late = smoothstep(0.4f, 1.2f, along);
    float dawning = take == &SHOT_LIST[DEPARTURE] ? smoothstep(0.75f, 1.2f, along) : late;
    planet_framing framing = {pose_at(take, 0.5f),
                              take->limb,
                              take->limb_tilt,
                              .turn = take->turn + 0.03f * along,
                              .daylight = take->daylight - take->sink * late,
                              .sink = take->sink * late,
                              .dawn = mix(take->dawn.x, take->dawn.y, dawning)};
    capital_lighting lighting = {
        &s->shadows[take - SHOT_LIST], take->visibility, take->tile,
        .night = mix(take->night.x, take->night.y, smoothstep(0.35f, 0.7f, along))};
    hull_masks masks = capital_survey(s->ship, f, &all);
    planet_draw(s->world, f, framing, sun, masks.solid);
    capital_draw(s->ship, f, &all, masks, lighting);
    planet_draw_sun(s->world, f, sun, masks.cover);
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

#include "staging.h"

typedef struct {
    vec2s heading;            // Azimuth and elevation.
    float focal, roll, twist; // It rolls by `twist` in all.
    vec3s travel;             // Of the eye, over the shot: to the right, up and forward.
    float pivot;              // How far ahead the point is that the camera holds still.
    vec2s sun;                // How far it has moved from the first shot's: azimuth and elevation.
    float glide;              // See fleet_glide.
    vec2s limb;               // See planet_framing.
    float limb_tilt, turn, daylight, dawn;
    vec3s berths[FLEET_SHIPS]; // In mid shot, in order of arrival: screen x and y, and distance.
} shot;

// Two bars each. A ship with no berth has yet to come when its shot ends.
// clang-format off
static const shot SHOTS[FLEET_SHOTS] = {
    // From below, as the first fills the sky.
    {.heading = {{2.42f, 0.14f}}, .focal = 1.9f, .roll = 0.16f, .twist = -0.08f,
     .travel = {{-30, -12, 26}}, .pivot = 200, .glide = 24,
     .limb = {{-0.4f, -0.42f}}, .limb_tilt = 0.14f, .turn = 0.75f, .daylight = 0.25f, .dawn = 1,
     .berths = {{{0.5f, 0.44f, 108}}, {{0.95f, -0.56f, 270}}, {{-1.1f, 0.25f, 270}}}},
    // From astern of it and above, as the others gather round it over the dusk.
    {.heading = {{0.5f, -0.36f}}, .focal = 1.7f, .roll = -0.1f, .twist = 0.1f,
     .travel = {{30, 12, -30}}, .pivot = 400, .glide = 24,
     .limb = {{0, 0.62f}}, .limb_tilt = 0.1f, .turn = 0.3f, .daylight = -0.22f, .dawn = 1,
     .berths = {{{0.3f, -0.1f, 178}}, {{0.12f, 0.42f, 640}}, {{0.86f, 0.42f, 620}},
                {{-0.45f, 0.6f, 430}}, {{1.3f, 0.66f, 760}}, {{1.2f, 0, 340}},
                {{-0.95f, 0.16f, 270}}}},
    // From high over its sunlit deck, as the ninth slides between it and the sun.
    {.heading = {{2.08f, -0.56f}}, .focal = 2.15f, .roll = -0.1f, .twist = 0.05f,
     .travel = {{16, 4, 14}}, .pivot = 178, .glide = 120, .sun = {{-0.79f, 0.64f}},
     .limb = {{0.6f, 0.55f}}, .limb_tilt = -0.26f, .turn = -0.25f, .daylight = -0.69f,
     .dawn = 0.15f,
     .berths = {{{-0.08f, -0.33f, 178}}, {{-1.48f, -0.8f, 1500}}, {{0.62f, 0.9f, 2400}},
                {{0.95f, 0.86f, 2200}}, {{1.32f, 0.84f, 2000}}, {{-1.62f, -0.5f, 1900}},
                {{1.45f, 0.62f, 1500}}, {{1.35f, 0.25f, 1000}}, {{0.16f, 0.59f, 201}},
                {{-0.72f, -0.84f, 850}}, {{1.42f, -0.28f, 700}}}},
    // The flagship, at the point of the whole wedge. The sun and the limb end where the
    // dreadnought's first shot has them.
    {.heading = {{2.43f, 0.075f}}, .focal = 2.2f, .roll = 0.03f, .twist = -0.05f,
     .travel = {{-16, 8, 30}}, .pivot = 300, .glide = 24, .sun = {{-0.8f, 0}},
     .limb = {{0, -0.2f}}, .limb_tilt = -0.08f, .turn = 0.6f, .daylight = 0.34f, .dawn = 1,
     .berths = {{{-1.2f, 0.1f, 900}}, {{-1.42f, 0.87f, 1500}}, {{-1.42f, -0.86f, 1500}},
                {{-1.18f, 0.8f, 1200}}, {{-1.18f, -0.8f, 1200}}, {{-0.88f, 0.71f, 950}},
                {{-0.88f, -0.72f, 950}}, {{-0.5f, 0.64f, 740}}, {{-0.48f, -0.62f, 740}},
                {{0.06f, 0.56f, 560}}, {{0.12f, -0.54f, 500}}, {{0.38f, 0.03f, 275}}}},
};
// clang-format on

static float shots_gone(const scene_frame *f) { return FLEET_SHOTS * f->beat / f->beats; }

int fleet_shot(const scene_frame *f) {
    return (int)clamp(shots_gone(f) + 1e-4f, 0, FLEET_SHOTS - 1);
}

static const shot *current_shot(const scene_frame *f) { return &SHOTS[fleet_shot(f)]; }

float fleet_glide(const scene_frame *f) { return current_shot(f)->glide; }

vec3s fleet_sun(const scene_frame *f, int index) {
    return vec3_from_angles(scene_float(f, "sun_azimuth") + SHOTS[index].sun.x,
                            scene_float(f, "sun_elevation") + SHOTS[index].sun.y);
}

// From -0.5 to 0.5 over the shot.
static float from_middle(const scene_frame *f) {
    return shots_gone(f) - (float)fleet_shot(f) - 0.5f;
}

static camera_pose middle_pose(const scene_frame *f) {
    const shot *take = current_shot(f);
    vec3s heading = vec3_from_angles(take->heading.x, take->heading.y);
    return (camera_pose){.target = glms_vec3_scale(heading, take->pivot),
                         .roll = take->roll,
                         .focal = take->focal,
                         .near_clip = 4,
                         .far_clip = 40000};
}

// From the space of the camera in mid shot, which is at the world's origin.
static vec3s to_world(const scene_frame *f, vec3s seen) {
    camera_view view = camera_view_from(middle_pose(f), 1);
    return glms_mat3_mulv((mat3s){.col = {view.right, view.up, view.forward}}, seen);
}

float fleet_ship_age(const scene_frame *f, int index) {
    float arrival = scene_float(f, "first_beat") + (float)index * scene_float(f, "every_beats");
    return (f->beat - arrival) * f->duration / f->beats;
}

vec3s fleet_berth(const scene_frame *f, int index) {
    const shot *take = current_shot(f);
    while (take->berths[index].z == 0) take++; // It is early, and takes its next shot's berth.
    vec3s berth = take->berths[index];
    vec3s ray = VEC3(berth.x / take->focal, berth.y / take->focal, 1);
    return to_world(f, glms_vec3_scale(ray, berth.z));
}

// Each ship's wake rocks the camera, the more the nearer it stops.
camera_pose fleet_pose(const scene_frame *f) {
    const shot *take = current_shot(f);
    camera_pose pose = middle_pose(f);
    pose.eye = to_world(f, glms_vec3_scale(take->travel, from_middle(f)));
    pose.roll += take->twist * from_middle(f);
    pose.focal *= scene_float(f, "zoom");
    for (int i = 0; i < FLEET_SHIPS; i++) {
        float age = fmaxf(fleet_ship_age(f, i), 0);
        float nearness = 1 / (1 + glms_vec3_norm2(fleet_berth(f, i)) / (200 * 200));
        float jolt = 10 * age * expf(-4 * age) * nearness;
        pose.target.y += 0.014f * take->pivot / take->focal * jolt * sinf(9 * age);
        pose.roll += 0.01f * jolt * sinf(6 * age);
    }
    return pose;
}

planet_framing fleet_planet(const scene_frame *f) {
    const shot *take = current_shot(f);
    return (planet_framing){middle_pose(f),
                            take->limb,
                            take->limb_tilt,
                            .turn = take->turn + 0.015f * from_middle(f),
                            .daylight = take->daylight,
                            .dawn = scene_float(f, "dawn") * take->dawn};
}

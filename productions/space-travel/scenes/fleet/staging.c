#include "staging.h"

typedef struct {
    vec2s heading;            // Azimuth and elevation.
    float focal, roll, twist; // It rolls by `twist` in all.
    vec3s travel;             // Of the eye, over the shot: to the right, up and forward.
    float pivot;              // How far ahead the point is that the camera holds still.
    vec2s limb;               // See planet_framing.
    float limb_tilt, turn, daylight;
    vec3s berths[FLEET_SHIPS]; // In mid shot, in order of arrival: screen x and y, and distance.
} shot;

// Two bars each. A ship with no berth has yet to come when its shot ends.
// clang-format off
static const shot SHOTS[] = {
    // From below, as the first fills the sky.
    {.heading = {{2.42f, 0.14f}}, .focal = 1.9f, .roll = 0.16f, .twist = -0.08f,
     .travel = {{-30, -12, 26}}, .pivot = 200,
     .limb = {{-0.4f, -0.42f}}, .limb_tilt = 0.14f, .turn = 0.75f, .daylight = 0.25f,
     .berths = {{{0.5f, 0.44f, 108}}, {{0.95f, -0.56f, 270}}, {{-1.1f, 0.25f, 270}}}},
    // From astern of it and above, as the others gather round it over the dusk.
    {.heading = {{0.5f, -0.36f}}, .focal = 1.7f, .roll = -0.1f, .twist = 0.1f,
     .travel = {{30, 12, -30}}, .pivot = 400,
     .limb = {{0, 0.62f}}, .limb_tilt = 0.1f, .turn = 0.3f, .daylight = -0.22f,
     .berths = {{{0.3f, -0.1f, 178}}, {{0.12f, 0.42f, 640}}, {{0.86f, 0.42f, 620}},
                {{-0.45f, 0.6f, 430}}, {{1.3f, 0.66f, 760}}, {{1.2f, 0, 340}},
                {{-0.95f, 0.16f, 270}}}},
    // A long lens into the sun, as two files draw together.
    {.heading = {{2.56f, 0.02f}}, .focal = 4.2f, .roll = -0.08f, .twist = 0.05f,
     .travel = {{44, 10, 50}}, .pivot = 800,
     .limb = {{-0.2f, -0.72f}}, .limb_tilt = -0.1f, .turn = 0.3f, .daylight = 0.14f,
     .berths = {{{-1.35f, 0.74f, 2700}}, {{-1.4f, -0.1f, 2600}}, {{-1, 0.7f, 2100}},
                {{-1.05f, -0.14f, 2000}}, {{-0.55f, 0.63f, 1550}}, {{-0.6f, -0.2f, 1450}},
                {{-1.05f, 0.3f, 2300}}, {{0, 0.57f, 1100}}, {{-0.02f, -0.28f, 1050}},
                {{0.95f, 0.46f, 680}}, {{1, -0.36f, 560}}}},
    // The flagship, at the point of the whole wedge. The sun and the limb end where the
    // dreadnought's first shot has them.
    {.heading = {{2.43f, 0.075f}}, .focal = 2.2f, .roll = 0.03f, .twist = -0.05f,
     .travel = {{-16, 8, 30}}, .pivot = 300,
     .limb = {{0, -0.2f}}, .limb_tilt = -0.08f, .turn = 0.6f, .daylight = 0.34f,
     .berths = {{{-1.2f, 0.1f, 900}}, {{-1.42f, 0.87f, 1500}}, {{-1.42f, -0.86f, 1500}},
                {{-1.18f, 0.8f, 1200}}, {{-1.18f, -0.8f, 1200}}, {{-0.88f, 0.71f, 950}},
                {{-0.88f, -0.72f, 950}}, {{-0.5f, 0.64f, 740}}, {{-0.48f, -0.62f, 740}},
                {{0.06f, 0.56f, 560}}, {{0.12f, -0.54f, 500}}, {{0.38f, 0.03f, 275}}}},
};
// clang-format on

static float shots_gone(const scene_frame *f) { return COUNT_OF(SHOTS) * f->beat / f->beats; }

static const shot *current_shot(const scene_frame *f) {
    return &SHOTS[(int)clamp(shots_gone(f) + 1e-4f, 0, COUNT_OF(SHOTS) - 1)];
}

bool fleet_in_last_shot(const scene_frame *f) {
    return current_shot(f) == &SHOTS[COUNT_OF(SHOTS) - 1];
}

// From -0.5 to 0.5 over the shot.
static float from_middle(const scene_frame *f) {
    return shots_gone(f) - (float)(current_shot(f) - SHOTS) - 0.5f;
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
    float glow = fminf(2.2f / take->focal, 1); // Or it would fill a long lens.
    return (planet_framing){middle_pose(f),
                            take->limb,
                            take->limb_tilt,
                            .turn = take->turn + 0.015f * from_middle(f),
                            .daylight = take->daylight,
                            .dawn = scene_float(f, "dawn") * glow};
}

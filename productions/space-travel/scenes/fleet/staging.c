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
    // From astern and above, as they fly out over the dusk.
    {.heading = {{0.5f, -0.36f}}, .focal = 1.7f, .roll = -0.1f, .twist = 0.1f,
     .travel = {{30, 12, -30}}, .pivot = 400,
     .limb = {{0, 0.62f}}, .limb_tilt = 0.1f, .turn = 0.3f, .daylight = -0.22f,
     .berths = {{{0.55f, 0.56f, 900}}, {{0.12f, 0.42f, 640}}, {{0.92f, 0.42f, 620}},
                {{0.3f, -0.1f, 185}}, {{-0.45f, 0.6f, 430}}, {{1.2f, 0, 340}},
                {{-0.95f, 0.16f, 270}}}},
    // A long lens into the sun, with each rank nearer than the last.
    {.heading = {{2.56f, 0.05f}}, .focal = 3.2f, .roll = -0.1f, .twist = 0.05f,
     .travel = {{44, 10, 40}}, .pivot = 500,
     .limb = {{-0.2f, -0.42f}}, .limb_tilt = -0.12f, .turn = 0.3f, .daylight = 0.14f,
     .berths = {{{0.1f, 0.03f, 1700}}, {{-0.62f, 0.12f, 1500}}, {{0.55f, -0.1f, 1200}},
                {{-0.42f, 0.42f, 1000}}, {{-0.75f, -0.14f, 900}}, {{1.3f, -0.1f, 750}},
                {{-0.25f, -0.52f, 700}}, {{1.05f, 0.62f, 200}}, {{-1.2f, 0.56f, 350}},
                {{-1.25f, -0.55f, 290}}, {{1.3f, -0.74f, 160}}}},
    // The flagship, at the point of the whole wedge.
    {.heading = {{2.54f, 0.08f}}, .focal = 1.9f, .roll = 0.04f, .twist = -0.12f,
     .travel = {{-16, 18, 14}}, .pivot = 170,
     .limb = {{0, -0.32f}}, .limb_tilt = 0.03f, .turn = 0.6f, .daylight = 0.22f,
     .berths = {{{-0.42f, 0.3f, 1100}}, {{0.12f, 0.4f, 1400}}, {{-0.72f, 0.42f, 640}},
                {{0.42f, 0.64f, 760}}, {{-0.6f, -0.12f, 900}}, {{0.62f, 0.2f, 900}},
                {{-0.92f, -0.2f, 560}}, {{1.3f, 0.56f, 300}}, {{-1.3f, 0.62f, 270}},
                {{1.3f, -0.02f, 460}}, {{-1.35f, -0.55f, 290}}, {{0.3f, -0.46f, 98}}}},
};
// clang-format on

static float shots_gone(const scene_frame *f) { return COUNT_OF(SHOTS) * f->beat / f->beats; }

static const shot *current_shot(const scene_frame *f) {
    return &SHOTS[(int)clamp(shots_gone(f) + 1e-4f, 0, COUNT_OF(SHOTS) - 1)];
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
        pose.target.y += 0.014f * take->pivot / take->focal * jolt * sinf(17 * age);
        pose.roll += 0.01f * jolt * sinf(11 * age);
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
                            .dawn = scene_float(f, "dawn")};
}

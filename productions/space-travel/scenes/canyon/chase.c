// The fighter drops off the rim, skims the river into the sun, rolls through the arch and leaves.
#include "chase.h"

#include "common/fighter.h"
#include "layout.h"

static const float SHIP_SCALE = 2, FOCAL = 1.6f;
static const float USUAL_LAG = 0.4f;  // The lag that the keys suit, in seconds.
static const float LOWEST_EYE = 1.5f; // Metres.
static const float LAKE_Z = 1209.6f;  // The last cut. Like ARCH_Z, it is a bar line at usual speed.
static const float COAST_Z = 1340, DEPARTURE_Z = 1420, JUMP_Z = 1620;

// Metres toward the sun's side of the valley, and above its floor.
static const spline_key COURSE[] = {
    {-150, {{0, 172}}},    {0, {{4, 162}}},      {110, {{6, 153}}},  {220, {{8, 124}}},
    {330, {{6, 54}}},      {440, {{2, 9}}},      {560, {{6, 4.2f}}}, {700, {{1, 4}}},
    {850, {{0, 4.2f}}},    {950, {{3, 7}}},      {1065, {{0, 37}}},  {1150, {{0, 22}}},
    {1225, {{0, 5}}},      {1300, {{4, 3.6f}}},  {1400, {{0, 4}}},   {1500, {{-58, 26}}},
    {1600, {{-235, 165}}}, {1700, {{-450, 400}}}};

// Where the fighter is in the frame, in screen units, and how many metres away.
static const spline_key FRAMING[] = {
    {-100, {{0.75f, 0, 18}}},     {0, {{0.7f, -0.04f, 20}}},    {200, {{0.72f, -0.02f, 22}}},
    {400, {{0, -0.5f, 21}}},      {560, {{-0.35f, -0.4f, 20}}}, {720, {{-0.1f, -0.36f, 21}}},
    {860, {{-0.5f, -0.34f, 21}}}, {1000, {{-0.2f, 0.1f, 30}}},  {1100, {{0, 0.42f, 58}}}};

// Radians that the camera looks left of the course, and above the horizon.
static const spline_key GAZE[] = {{-100, {{0.2f, 0.17f}}},  {0, {{0.14f, 0.15f}}},
                                  {200, {{-0.02f, 0.09f}}}, {400, {{0.05f, 0.04f}}},
                                  {700, {{0.04f, 0.12f}}},  {1030, {{-0.03f, 0.19f}}},
                                  {1100, {{-0.03f, 0.21f}}}};

static float flown(const scene_frame *f, float ago) {
    return scene_float(f, "speed") * (f->time - ago);
}

static vec3s course_at(float z) {
    return glms_vec3_add(valley_middle(z), spline_at(COURSE, COUNT_OF(COURSE), z));
}

// The roll of a balanced turn: positive to the right.
static float bank_at(const scene_frame *f, float z) {
    const float SPAN = 50, LEAN = 140;
    float curve = course_at(z + SPAN).x - 2 * course_at(z).x + course_at(z - SPAN).x;
    return -scene_float(f, "bank") * atanf(LEAN * curve / (SPAN * SPAN));
}

mat4s chase_placement(const scene_frame *f, float ago) {
    float z = flown(f, ago);
    vec3s forward = glms_vec3_sub(course_at(z + 22), course_at(z));
    forward.y *= forward.y < 0 ? 0.4f : 1; // It sinks more steeply than it points.
    forward = glms_vec3_normalize(forward);
    float buffet = 0.04f * sinf(z / 17) + 0.02f * sinf(z / 7.3f);
    float wingover = -0.7f * smootherstep(-90, 90, z) * smootherstep(380, 160, z);
    float victory = TAU * smootherstep(ARCH_Z - 85, ARCH_Z + 65, z);
    return fighter_placement(course_at(z), forward, bank_at(f, z) + buffet + wingover + victory,
                             SHIP_SCALE);
}

float chase_afterburner(const scene_frame *f, float ago) {
    float z = flown(f, ago);
    float burst = smoothstep(ARCH_Z - 45, ARCH_Z - 10, z) * smoothstep(LAKE_Z - 10, LAKE_Z - 70, z);
    return burst + smoothstep(DEPARTURE_Z - 10, DEPARTURE_Z + 50, z);
}

float chase_thrust(const scene_frame *f) {
    float ignition = smoothstep(JUMP_Z - 80, JUMP_Z, flown(f, 0));
    return 0.6f + 0.7f * scene_pulse(f, "kick", 6) + 1.5f * chase_afterburner(f, 0) +
           60 * ignition * ignition;
}

// ---- The three shots, each when the fighter has reached `z` ----

static camera_pose looking(vec3s eye, vec3s gaze, float roll, float focal) {
    return (camera_pose){.eye = eye,
                         .target = vec3_along(eye, gaze, 100),
                         .roll = roll,
                         .focal = focal,
                         .near_clip = 1,
                         .far_clip = 30000};
}

static camera_pose pursuit(const scene_frame *f, float z) {
    vec3s framing = spline_at(FRAMING, COUNT_OF(FRAMING), z);
    vec3s gaze = spline_at(GAZE, COUNT_OF(GAZE), z);
    vec3s ahead = glms_vec3_sub(course_at(z + 20), course_at(z - 50));
    float yaw = atan2f(ahead.x, ahead.z) + gaze.x;
    float back = framing.z * scene_float(f, "lag") / USUAL_LAG;
    vec3s to_ship =
        vec3_from_angles(yaw - atan2f(framing.x, FOCAL), gaze.y + atan2f(framing.y, FOCAL));
    vec3s eye = vec3_along(course_at(z), to_ship, -back);
    eye.y = fmaxf(eye.y, LOWEST_EYE); // A long lag would take it under the river.
    return looking(eye, vec3_from_angles(yaw, gaze.y), 0.35f * bank_at(f, z - back), FOCAL);
}

// It stands in the shallows beyond the arch, and flinches as the fighter dives at it.
static camera_pose waterline(float z) {
    vec3s eye = glms_vec3_add(valley_middle(LAKE_Z + 8), VEC3(4, 1.3f, 0));
    float flinch = smootherstep(LAKE_Z - 70, LAKE_Z + 40, z);
    return looking(eye, vec3_from_angles(PI - 0.03f, 0.2f + 0.08f * flinch), 0, 3.1f);
}

// It flies off the wing against the sunset, swings round to the giant, and coasts to rest.
static camera_pose farewell(float z) {
    const float COAST = 62; // Metres.
    float kept_up = z < COAST_Z ? z : COAST_Z + COAST * (1 - expf((COAST_Z - z) / COAST));
    float swung = smoothstep(LAKE_Z - 30, DEPARTURE_Z, z), raised = smootherstep(1380, 1680, z);
    vec3s eye = vec3_along(course_at(kept_up), vec3_from_angles(mix(1.3f, 0.15f, swung), 0),
                           -mix(15, 24, swung));
    eye.y = 2.6f;
    float yaw = mix(1.2f, -0.25f, swung) - 0.42f * raised;
    return looking(eye, vec3_from_angles(yaw, mix(0.11f, 0.2f, raised)), 0, FOCAL);
}

bool chase_over_lake(const scene_frame *f) { return flown(f, 0) >= LAKE_Z; }

camera_pose chase_camera(const scene_frame *f, float ago) {
    float z = flown(f, ago);
    if (chase_over_lake(f)) return farewell(z);
    return flown(f, 0) < ARCH_Z ? pursuit(f, z) : waterline(z);
}

// The fighter drops off the rim, skims the river into the sun, rolls through the arch and leaves.
#include "chase.h"

#include "common/fighter.h"
#include "layout.h"

static const float SHIP_SCALE = 2, FOCAL = 1.6f;
static const float CRUISE = 70;      // The speed that the keys suit, in metres a second.
static const float USUAL_LAG = 0.4f; // Likewise the lag, in seconds.
static const float DEPARTURE_Z = 1370, LAST_KEY_Z = 1700;

// Metres toward the sun's side of the valley, and above its floor.
static const spline_key COURSE[] = {
    {-150, {{0, 165}}}, {0, {{4, 156}}},   {110, {{6, 132}}}, {220, {{8, 80}}},  {330, {{6, 30}}},
    {440, {{-4, 10}}},  {560, {{-8, 8}}},  {700, {{-4, 17}}}, {850, {{-2, 22}}}, {980, {{0, 18}}},
    {1075, {{0, 20}}},  {1200, {{-2, 9}}}, {1350, {{0, 7}}},  {1500, {{0, 9}}},  {1700, {{0, 14}}}};

// Where the fighter is in the frame, in screen units, and how many metres away.
static const spline_key FRAMING[] = {{-100, {{0.9f, 0.05f, 15}}},  {0, {{0.75f, -0.08f, 18}}},
                                     {200, {{0.7f, -0.3f, 23}}},   {400, {{0.5f, -0.42f, 21}}},
                                     {620, {{0.35f, -0.48f, 21}}}, {820, {{-0.45f, -0.48f, 20}}},
                                     {1030, {{0, -0.42f, 26}}},    {1260, {{0.6f, -0.5f, 21}}},
                                     {1460, {{0.5f, -0.5f, 23}}},  {1700, {{0.2f, -0.5f, 26}}}};

// Radians that the camera looks left of the course, and above the horizon.
static const spline_key GAZE[] = {
    {-100, {{0.2f, 0.17f}}}, {0, {{0.14f, 0.15f}}},    {200, {{-0.02f, 0.05f}}},
    {400, {{0, 0.1f}}},      {700, {{0.04f, 0.09f}}},  {1030, {{-0.03f, 0.14f}}},
    {1260, {{0, 0.13f}}},    {1460, {{0.12f, 0.14f}}}, {1700, {{0.02f, 0.17f}}}};

vec3s chase_goal(void) { return vec3_from_angles(-0.44f, 0.34f); }

static float flown(const scene_frame *f, float ago) {
    return scene_float(f, "speed") * (f->time - ago);
}

static vec3s course_at(float z) {
    return glms_vec3_add(valley_middle(z), spline_at(COURSE, COUNT_OF(COURSE), z));
}

// Over the lake it opens the throttle, and pulls away from the camera.
static vec3s ship_at(float z) {
    float burn = fmaxf(z - DEPARTURE_Z, 0) / CRUISE;
    vec3s climb = vec3_along(chase_goal(), VEC3(0, 1, 0), 0.32f);
    return vec3_along(course_at(z), climb, 2.4f * burn * burn * burn);
}

// The roll of a balanced turn: positive to the right.
static float bank_at(const scene_frame *f, float z) {
    const float SPAN = 50, LEAN = 230;
    float curve = course_at(z + SPAN).x - 2 * course_at(z).x + course_at(z - SPAN).x;
    return -scene_float(f, "bank") * atanf(LEAN * curve / (SPAN * SPAN));
}

mat4s chase_placement(const scene_frame *f, float ago) {
    float z = flown(f, ago);
    vec3s forward = glms_vec3_sub(ship_at(z + 22), ship_at(z));
    forward.y *= forward.y < 0 ? 0.4f : 1; // It sinks more steeply than it points.
    forward = glms_vec3_normalize(forward);
    float buffet = 0.04f * sinf(z / 17) + 0.02f * sinf(z / 7.3f);
    float wingover = -0.7f * smootherstep(-90, 90, z) * smootherstep(380, 160, z);
    float victory = TAU * smootherstep(ARCH_Z - 85, ARCH_Z + 55, z);
    return fighter_placement(ship_at(z), forward, bank_at(f, z) + buffet + wingover + victory,
                             SHIP_SCALE);
}

float chase_thrust(const scene_frame *f) {
    float burner = smoothstep(DEPARTURE_Z - 20, DEPARTURE_Z + 40, flown(f, 0));
    return 0.6f + 0.7f * scene_pulse(f, "kick", 6) + 0.9f * burner;
}

camera_pose chase_camera(const scene_frame *f) {
    float z = flown(f, 0);
    vec3s framing = spline_at(FRAMING, COUNT_OF(FRAMING), fminf(z, LAST_KEY_Z));
    vec3s gaze = spline_at(GAZE, COUNT_OF(GAZE), fminf(z, LAST_KEY_Z));
    vec3s ahead = glms_vec3_sub(course_at(z + 20), course_at(z - 50));
    float yaw = atan2f(ahead.x, ahead.z) + gaze.x;
    float back = framing.z * scene_float(f, "lag") / USUAL_LAG;

    vec3s to_ship =
        vec3_from_angles(yaw - atan2f(framing.x, FOCAL), gaze.y + atan2f(framing.y, FOCAL));
    vec3s eye = vec3_along(course_at(z), to_ship, -back);
    return (camera_pose){.eye = eye,
                         .target = vec3_along(eye, vec3_from_angles(yaw, gaze.y), 100),
                         .roll = 0.2f * bank_at(f, z - back),
                         .focal = FOCAL,
                         .near_clip = 2,
                         .far_clip = 30000};
}

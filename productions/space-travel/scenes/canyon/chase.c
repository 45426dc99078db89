// The fighter drops off the rim, skims the river into the sun, rolls through the arch and leaves.
#include "chase.h"

#include "common/fighter.h"
#include "layout.h"

static const float SHIP_SCALE = 2.2f;
static const float CRUISE = 70;      // The speed that the keys suit, in metres a second.
static const float USUAL_LAG = 0.4f; // Likewise the lag, in seconds.
static const float DEPARTURE_Z = 1370;

// Metres toward the sun's side of the valley, and above its floor.
static const spline_key COURSE[] = {
    {-200, {{0, 180}}}, {0, {{4, 152}}},  {150, {{8, 100}}}, {300, {{10, 34}}}, {420, {{-4, 11}}},
    {560, {{-8, 9}}},   {700, {{2, 20}}}, {850, {{-6, 27}}}, {980, {{0, 19}}},  {1075, {{0, 19}}},
    {1200, {{-2, 10}}}, {1350, {{0, 8}}}, {1500, {{0, 12}}}, {1700, {{0, 20}}}};

// Where the camera rides: metres to the fighter's left, above it and behind it.
static const spline_key SEATS[] = {
    {-100, {{-12, 3, 19}}}, {0, {{-9, 4, 21}}},   {240, {{3, 8, 27}}},  {480, {{9, 2.5f, 22}}},
    {740, {{-9, 3, 21}}},   {1020, {{0, 3, 28}}}, {1260, {{8, 2, 22}}}, {1460, {{2, 1, 26}}},
    {1700, {{0, 0, 26}}},   {1800, {{0, 0, 26}}}};

vec3s chase_goal(void) { return vec3_from_angles(-0.4f, 0.33f); }

static float flown(const scene_frame *f, float ago) {
    return scene_float(f, "speed") * (f->time - ago);
}

static vec3s course_at(float z) {
    return glms_vec3_add(valley_middle(z), spline_at(COURSE, COUNT_OF(COURSE), z));
}

// Over the lake it opens the throttle, and pulls away from the camera.
static vec3s ship_at(float z) {
    float burn = fmaxf(z - DEPARTURE_Z, 0) / CRUISE;
    return vec3_along(course_at(z), chase_goal(), 3.6f * burn * burn * burn);
}

// The roll of a balanced turn: positive to the right.
static float bank_at(const scene_frame *f, float z) {
    const float SPAN = 50, LEAN = 230;
    float curve = course_at(z + SPAN).x - 2 * course_at(z).x + course_at(z - SPAN).x;
    return -scene_float(f, "bank") * atanf(LEAN * curve / (SPAN * SPAN));
}

mat4s chase_placement(const scene_frame *f, float ago) {
    float z = flown(f, ago);
    vec3s forward = glms_vec3_normalize(glms_vec3_sub(ship_at(z + 12), ship_at(z - 2)));
    float buffet = 0.04f * sinf(z / 17) + 0.02f * sinf(z / 7.3f);
    float victory = TAU * smootherstep(ARCH_Z - 85, ARCH_Z + 55, z);
    return fighter_placement(ship_at(z), forward, bank_at(f, z) + buffet + victory, SHIP_SCALE);
}

float chase_thrust(const scene_frame *f) {
    float burner = smoothstep(DEPARTURE_Z - 20, DEPARTURE_Z + 40, flown(f, 0));
    return 0.6f + 0.7f * scene_pulse(f, "kick", 6) + 0.9f * burner;
}

camera_pose chase_camera(const scene_frame *f) {
    float z = flown(f, 0);
    vec3s chase = spline_at(SEATS, COUNT_OF(SEATS), z), ship = course_at(z);
    vec3s ahead = glms_vec3_sub(course_at(z + 20), course_at(z - 50));
    float heading = atan2f(ahead.x, ahead.z), back = chase.z * scene_float(f, "lag") / USUAL_LAG;

    vec3s eye = vec3_along(ship, vec3_from_angles(heading, 0), -back);
    eye = vec3_along(eye, vec3_from_angles(heading + 0.5f * PI, 0), chase.x);
    eye.y += chase.y;

    // The fighter keeps to the lower third, and leaves the rest to the cliffs and the sky.
    float yaw = heading - 0.45f * atan2f(chase.x, back);
    float pitch = 0.24f - atan2f(chase.y, back);
    return (camera_pose){.eye = eye,
                         .target = vec3_along(eye, vec3_from_angles(yaw, pitch), back),
                         .roll = 0.2f * bank_at(f, z - back),
                         .focal = 1.6f,
                         .near_clip = 2,
                         .far_clip = 30000};
}

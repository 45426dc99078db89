// One unbroken shot: the portrait, the descent, a skim over the ice, the dive and the underside.
#include "flight.h"

static const float KEYED_BEATS = 48; // Keys are at beats of a row this long.

// Each coordinate is keyed as its inverse hyperbolic sine. So the camera covers a steady share of
// its distance each second while far away, and slows to a glide among the stones.
static const vec3s NEAR = {{14, 2, 14}};
static const spline_key WAY[] = {
    {0, {{5.55f, 6.35f, 6.15f}}},    {8, {{5.2f, 6.05f, 5.75f}}},    {14, {{4.3f, 4.9f, 4.6f}}},
    {20, {{2.75f, 2.55f, 2.7f}}},    {26, {{1.25f, 1.05f, 1.2f}}},   {32, {{0, 0, 0}}},
    {36, {{-1.2f, -1.45f, -0.7f}}},  {41, {{-3.3f, -4.2f, -0.4f}}},  {48, {{-4.6f, -5.6f, 1.8f}}},
    {52, {{-4.85f, -5.85f, 2.7f}}},
};

// Right of the planet's centre, above it, and the roll.
static const spline_key GAZE[] = {
    {0, {{0.06f, -0.05f, 0.3f}}},    {8, {{0.07f, -0.08f, 0.24f}}}, {14, {{-0.02f, -0.14f, 0.08f}}},
    {20, {{-0.2f, -0.1f, -0.14f}}},  {26, {{-0.2f, 0.02f, -0.2f}}}, {32, {{-0.05f, 0.03f, -0.1f}}},
    {36, {{0.14f, 0.05f, 0.05f}}},   {41, {{0.28f, 0.08f, 0.2f}}},  {48, {{0.3f, 0.08f, 0.3f}}},
    {52, {{0.3f, 0.07f, 0.32f}}},
};

vec3s flight_position(float progress) {
    vec3s key = spline_at(WAY, COUNT_OF(WAY), fminf(progress * KEYED_BEATS, 60));
    return glms_vec3_mul(NEAR, VEC3(sinhf(key.x), sinhf(key.y), sinhf(key.z)));
}

camera_pose flight_camera(float progress, float focal) {
    vec3s eye = flight_position(progress);
    vec3s gaze = spline_at(GAZE, COUNT_OF(GAZE), progress * KEYED_BEATS);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(PLANET_CENTRE, eye));
    ahead = vec3_from_angles(atan2f(ahead.x, ahead.z) - gaze.x, asinf(ahead.y) + gaze.y);
    return (camera_pose){.eye = eye,
                         .target = vec3_along(eye, ahead, PLANET_RADIUS),
                         .roll = gaze.z,
                         .focal = focal,
                         .near_clip = 0.05f,
                         .far_clip = 1000};
}

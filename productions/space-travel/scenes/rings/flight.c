// One unbroken shot: edge on, up to a portrait, the descent, a skim, the dive and the underside.
#include "flight.h"

static const float KEYED_BEATS = 48; // Keys are at beats of a row this long.
static const float PORTRAIT_ZOOM = 2.5f;

// Each coordinate is keyed as its inverse hyperbolic sine. So the camera covers a steady share of
// its distance each second while far away, and slows to a glide among the stones.
// There it heads toward the sun, and below them it backs away from it. So the bright side of the
// frame is the one that moves least, and does not flicker.
static const vec3s NEAR = {{14, 2, 14}};
static const spline_key WAY[] = {
    {0, {{4.75f, 4.6f, 5.85f}}},
    {4, {{4.6f, 5.45f, 5.55f}}},
    {9, {{4.15f, 6.2f, 4.9f}}},
    {14, {{3.1f, 5.1f, 3.75f}}},
    {19, {{0.4f, 2.7f, 1.65f}}},
    {24, {{-0.28f, 0.92f, 0.54f}}},
    {30, {{0, 0, 0}}},
    {35, {{0.18f, -0.78f, -0.28f}}},
    {40, {{-1.4f, -3.25f, 1.1f}}},
    {44, {{-3.0f, -5.05f, 2.95f}}},
    {48, {{-3.9f, -6.1f, 3.5f}}},
    {52, {{-4.1f, -6.25f, 3.6f}}},
};

// Right of the planet's centre, above it, and the roll.
static const spline_key GAZE[] = {
    {0, {{0.1f, -0.025f, 0.42f}}},  {8, {{0.16f, -0.07f, 0.27f}}},  {14, {{0.28f, -0.08f, 0.06f}}},
    {19, {{0.42f, -0.03f, -0.1f}}}, {24, {{0.46f, 0.02f, -0.16f}}}, {30, {{0.46f, 0.07f, -0.1f}}},
    {35, {{0.44f, 0.11f, 0.03f}}},  {40, {{0.41f, 0.11f, 0.16f}}},  {48, {{0.36f, 0.08f, 0.3f}}},
    {52, {{0.36f, 0.07f, 0.33f}}},
};

vec3s flight_position(float progress) {
    vec3s key = spline_at(WAY, COUNT_OF(WAY), fminf(progress * KEYED_BEATS, 60));
    return glms_vec3_mul(NEAR, VEC3(sinhf(key.x), sinhf(key.y), sinhf(key.z)));
}

vec3s flight_velocity(const scene_frame *f) {
    const float STEP = 0.001f; // Of the scene.
    vec3s moved = glms_vec3_sub(flight_position(f->progress + STEP), flight_position(f->progress));
    return glms_vec3_divs(moved, STEP * f->duration);
}

camera_pose flight_camera(float progress, float focal) {
    vec3s eye = flight_position(progress);
    vec3s gaze = spline_at(GAZE, COUNT_OF(GAZE), progress * KEYED_BEATS);
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(PLANET_CENTRE, eye));
    ahead = vec3_from_angles(atan2f(ahead.x, ahead.z) - gaze.x, asinf(ahead.y) + gaze.y);
    return (camera_pose){.eye = eye,
                         .target = vec3_along(eye, ahead, PLANET_RADIUS),
                         .roll = gaze.z,
                         .focal =
                             focal * mix(PORTRAIT_ZOOM, 1, smootherstep(-0.15f, 0.36f, progress)),
                         .near_clip = 0.2f,
                         .far_clip = 10 * PLANET_RADIUS};
}

// The cruise, the jump and the barrel roll, as functions of progress.
#include "jump.h"

#include "common/fighter.h"

#define HEADING VEC3(0, 0, -1)

// From 0 to 1 in about a `span` of progress after the jump, starting at full speed.
static float jolt(float progress, float span) {
    return 1 - expf(-fmaxf(progress - JUMP, 0) / span);
}

float jump_haste(float progress, const void *user) {
    (void)user;
    return 0.025f * smoothstep(0.25f, JUMP, progress) + 0.675f * jolt(progress, 0.012f) +
           0.3f * smoothstep(JUMP, 1, progress);
}

float jump_roll(float progress) {
    float after = fmaxf(progress - JUMP, 0);
    return 0.2f * progress + 1.5f * smootherstep(0.05f, JUMP + 0.08f, progress) + 4 * after * after;
}

vec2s jump_bend(float progress) {
    float bend = 0.026f * smoothstep(JUMP, 0.62f, progress) * smoothstep(0.97f, 0.8f, progress);
    return glms_vec2_rotate(VEC2(bend, 0), 5.5f * (progress - 0.55f) - jump_roll(progress));
}

camera_pose jump_camera(float progress, float focal) {
    // The heading drifts aside to make room for the ship.
    float aside = smootherstep(-0.1f, 0.4f, progress) * smootherstep(1, 0.55f, progress);
    vec3s target = VEC3(-0.26f * aside, -0.12f * aside, -1);

    // The lens draws in as if for breath, is thrown wide, and recovers.
    float zoom = 1 + 0.16f * smoothstep(0.34f, JUMP, progress) - 0.55f * jolt(progress, 0.014f) +
                 0.55f * smootherstep(JUMP, 0.76f, progress);
    float roll = jump_roll(progress);
    return (camera_pose){.target = glms_vec3_rotate(target, roll, HEADING),
                         .roll = roll,
                         .focal = focal * zoom,
                         .near_clip = 0.05f};
}

// It overtakes the camera, is hurled ahead by the jump, rolls across the tunnel as the camera
// catches up, and darts for the exit.
mat4s jump_ship(float progress) {
    static const spline_key COURSE[] = {
        {0.00f, {{-4.5f, -3.4f, 1.5f}}},  {0.14f, {{-4.3f, -3.0f, -6.2f}}},
        {0.32f, {{-3.9f, -2.8f, -8.5f}}}, {0.50f, {{-3.6f, -2.2f, -7.6f}}},
        {0.66f, {{-4.4f, -1.6f, -9.6f}}}, {0.77f, {{-2.0f, -2.2f, -10.4f}}},
        {0.88f, {{1.6f, -1.7f, -10.6f}}}, {1.00f, {{1.2f, -1.4f, -11.5f}}}};
    vec3s place = spline_at(COURSE, COUNT_OF(COURSE), progress);
    place.z -= 4.5f * jolt(progress, 0.03f) * smootherstep(0.69f, JUMP, progress) +
               9 * powf(fmaxf(progress - 0.88f, 0) / 0.12f, 3);
    float bank = 0.5f * smootherstep(0.3f, 0, progress) +
                 0.45f * sinf(PI * smoothstep(0.05f, JUMP, progress)) -
                 TAU * smoothstep(0.57f, 1, progress);
    // It flies the roll with its nose a little high, toward the middle of the tunnel.
    float pitch = smootherstep(0.55f, 0.7f, progress) * smootherstep(1, 0.85f, progress);
    vec3s nose = VEC3(-0.06f * place.x * pitch, 0.18f * pitch, -1);
    return glms_mat4_mul(glms_rotate_make(jump_roll(progress), HEADING),
                         fighter_placement(place, nose, bank, 1));
}

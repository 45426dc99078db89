// Where the camera and the road are on each beat.
#include "world.h"

// Beat; eye; yaw to the right, pitch and bank, in radians.
static const float shots[][7] = {
    {0, -14, 1.2f, 0, 0.22f, 0.27f, -0.1f},
    {8, -5, 1.6f, 1, 0.22f, 0.26f, -0.05f},
    {13, 3, 2, 3, 0, 0.19f, 0.03f},
    {17, 0.6f, 2.2f, 6, -0.02f, 0.12f, 0},
    {30, 0, 2.4f, 7.5f, 0, 0.1f, 0},
    {42, -7, 1.4f, 6, 0.24f, 0.15f, -0.08f},
    {52, 5, 2.6f, 4, -0.36f, 0.22f, 0.08f},
    {61, 0.5f, 3.4f, 13, -0.02f, 0.22f, 0},
    {66, 0, 2.8f, 9, 0, 0.07f, 0},
    {73, 1.8f, 3, 8, -0.1f, -0.04f, 0.12f},
    {79, -3.4f, 0.9f, 5.2f, 0.42f, 0.12f, 0.04f},
    {83, -3.6f, 0.55f, 3.9f, 0.66f, 0.12f, -0.04f},
    {90, 1.2f, 2.6f, 7, -0.16f, 0.03f, -0.14f},
    {96, 0, 2.2f, 7, 0, 0.08f, 0},
    {106, -1.5f, 1.9f, 7.5f, 0.03f, 0.11f, 0},
    {115, -2.9f, 0.8f, 7.6f, 0.22f, 0.19f, -0.03f},
    {123, 0.5f, 1.3f, 7, -0.03f, 0.16f, 0},
    {131, 4, 3.4f, 10, -0.2f, 0.07f, 0.06f},
    {138, 3, 2, 8, -0.1f, 0.1f, 0.02f},
    {144, 0, 2, 8, 0, 0.13f, 0},
    {151, -3, 5, 4, 0.05f, 0.22f, -0.08f},
    {156, 0, 17, 3, 0.1f, 0.42f, 0.06f},
    {160, 0, 28, 7, 0, 0.66f, 0},
    {170, 0, 31, 4, 0, 0.62f, 0.05f},
    {178, 0, 32, 8, 0, 0.71f, 0},
    {208, 0, 31, 9, 0, 0.71f, 0},
};

camera_pose outrun_camera(const void *state, const scene_frame *f) {
    enum { SHOTS = COUNT_OF(shots) };
    spline_key eyes[SHOTS], aims[SHOTS];
    for (int i = 0; i < SHOTS; i++) {
        const float *shot = shots[i];
        eyes[i] = (spline_key){shot[0], VEC3(shot[1], shot[2], shot[3])};
        aims[i] = (spline_key){shot[0], VEC3(shot[4], shot[5], shot[6])};
    }
    float beat =
        fminf((float)((const outrun_world *)state)->first_beat + f->beat, eyes[SHOTS - 1].at);
    vec3s eye = spline_at(eyes, SHOTS, beat), aim = spline_at(aims, SHOTS, beat);
    vec3s target = glms_vec3_add(eye, vec3_from_angles(PI - aim.x, aim.y));
    // A longer lens keeps the sun round while it is off centre.
    float focal = 1.6f + 0.45f * smoothstep(104, 114, beat) * smoothstep(126, 116, beat);
    return (camera_pose){.eye = eye, .target = target, .roll = aim.z, .focal = focal};
}

// How far the grid has come: v t + a t^2 / 2, from one line a beat to four, which it then holds.
float outrun_travel(float beat) {
    const float first_speed = 4, top_speed = 16, acceleration = (top_speed - first_speed) / ROAD;
    float t = fminf(beat, ROAD);
    return first_speed * t + acceleration * t * t / 2 + top_speed * (beat - t);
}

// As in the arcade, a bend only pushes the world aside, by the square of its distance.
float outrun_bend(float beat) {
    float turn = saturate((beat - ROAD - 2) / (SUNRISE - ROAD - 2));
    return 0.0016f * sinf(TAU * turn) * sinf(PI * turn);
}

// The point at `x` from the road's middle which the car reaches when it has travelled `along`.
vec3s outrun_roadside(float beat, float x, float y, float along) {
    float z = outrun_travel(beat) - along;
    return VEC3(x + outrun_bend(beat) * z * z, y, z);
}

// Keeps up with `beat`, but in a lunge at the start of each.
float outrun_steps(float beat) { return floorf(beat) + 1 - powf(1 - fract(beat), 4); }

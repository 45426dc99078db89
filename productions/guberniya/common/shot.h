// Every scene's camera is four parameters, so that Rocket's tracks direct it.
#pragma once

#include <orrery/scene.h>

// clang-format off
#define SHOT_PARAMS \
    {"eye", PARAM_VEC3, {.numbers = {0, 2, 0}}, 0, 0, "Where the camera stands"}, \
    {"target", PARAM_VEC3, {.numbers = {0, 2, -10}}, 0, 0, "What it looks at"}, \
    FLOAT_PARAM("fov", 50, 2, 120, "Its vertical angle of view, in degrees"), \
    FLOAT_PARAM("roll", 0, -45, 45, "Its bank to the right, in degrees")
// clang-format on

static inline camera_pose shot_camera(const scene_frame *f, float near_clip, float far_clip) {
    return (camera_pose){.eye = scene_vec3(f, "eye"),
                         .target = scene_vec3(f, "target"),
                         .roll = glm_rad(scene_float(f, "roll")),
                         .focal = 1 / tanf(glm_rad(scene_float(f, "fov")) / 2),
                         .near_clip = near_clip,
                         .far_clip = far_clip};
}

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

// The rows of `target` that hold every ray whose y is below `rise`. There is always one.
static inline gfx_rect shot_rows_below(const scene_frame *f, gfx_texture target, float rise) {
    gfx_texture_desc size = gfx_texture_info(f->gfx, target);
    const camera_view *view = &f->camera;
    float top = (view->focal * (rise - view->forward.y) + view->aspect * fabsf(view->right.y)) /
                fmaxf(view->up.y, 0.01f);
    int rows = (int)(saturate(0.5f + 0.5f * top) * (float)size.height);
    return (gfx_rect){0, 0, size.width, min_int(rows + 2, size.height)};
}

#include "common/shot.h"

static camera_pose ship_camera(const void *state, const scene_frame *f) {
    (void)state;
    return shot_camera(f, 0.1f, 10000);
}

static void ship_draw(const void *state, const scene_frame *f) {
    (void)state;
    gfx_clear(f->gfx, f->hdr);
}

const scene_desc scene_ship = {.name = "ship",
                               .params = (const param_desc[]){SHOT_PARAMS, {0}},
                               .camera = ship_camera,
                               .draw = ship_draw};

#include "common/shot.h"

static camera_pose landscape_camera(const void *state, const scene_frame *f) {
    (void)state;
    return shot_camera(f, 0.1f, 10000);
}

static void landscape_draw(const void *state, const scene_frame *f) {
    (void)state;
    gfx_clear(f->gfx, f->hdr);
}

const scene_desc scene_landscape = {.name = "landscape",
                                    .params = (const param_desc[]){SHOT_PARAMS, {0}},
                                    .camera = landscape_camera,
                                    .draw = landscape_draw};

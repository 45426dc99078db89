#include "common/land.h"
#include "common/shot.h"

typedef struct {
    land_view land;
} landscape;

static void landscape_load(void *state, scene_loader *load) {
    landscape *s = state;
    s->land = land_view_load(load);
}

static camera_pose landscape_camera(const void *state, const scene_frame *f) {
    (void)state;
    return shot_camera(f, 1, 40000);
}

static void landscape_draw(const void *state, const scene_frame *f) {
    const landscape *s = state;
    land_view_draw(&s->land, f, by_quality(f, 0.6f, 1, 2));
}

const scene_desc scene_landscape = {.name = "landscape",
                                    .state_size = sizeof(landscape),
                                    .params = (const param_desc[]){SHOT_PARAMS, {0}},
                                    .load = landscape_load,
                                    .camera = landscape_camera,
                                    .draw = landscape_draw};

#include "common/shot.h"
#include "common/sky.h"

typedef struct {
    cloudy_sky sky;
    gfx_program view;
} landscape;

static void landscape_load(void *state, scene_loader *load) {
    landscape *s = state;
    s->sky = cloudy_sky_load(load);
    s->view = scene_program(load, "scenes/landscape/view.frag");
}

static camera_pose landscape_camera(const void *state, const scene_frame *f) {
    (void)state;
    return shot_camera(f, 0.1f, 10000);
}

static void landscape_draw(const void *state, const scene_frame *f) {
    const landscape *s = state;
    cloudy_sky_draw(&s->sky, f);
    scene_pass(f, &(gfx_pass_desc){.program = s->view});
}

const scene_desc scene_landscape = {.name = "landscape",
                                    .state_size = sizeof(landscape),
                                    .params = (const param_desc[]){SHOT_PARAMS, {0}},
                                    .load = landscape_load,
                                    .camera = landscape_camera,
                                    .draw = landscape_draw};

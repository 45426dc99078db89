// Dawn over the province: first light on a peak, the ranges from the air, and the sun clearing a
// shoulder of rock. The shots, and the weather of each, are tracks.
#include "common/land.h"
#include "common/shot.h"
#include <orrery/flock.h>

typedef struct {
    land_view land;
    const flock_painter *birds;
} landscape;

static void landscape_load(void *state, scene_loader *load) {
    landscape *s = state;
    s->land = land_view_load(load);
    s->birds = scene_use(load, &flock_part);
}

static void landscape_bake(void *state, const scene_frame *f) {
    (void)state;
    scene_simulate(f, &flock_simulation);
}

static camera_pose landscape_camera(const void *state, const scene_frame *f) {
    (void)state;
    return scene_shot(f, 1, 40000);
}

static void landscape_draw(const void *state, const scene_frame *f) {
    const landscape *s = state;
    land_view_draw(&s->land, f, by_quality(f, 0.55f, 1, 2), 1 + f->beats - f->beat);
    flock_draw(s->birds, f, f->world,
               &(flock_look){.home = scene_vec3(f, "flock"), .wingspan = 1.6f, .haze = 4e-4f});
}

const scene_desc scene_landscape = {
    .name = "landscape",
    .state_size = sizeof(landscape),
    .params =
        (const param_desc[]){
            SHOT_PARAMS,
            {"flock", PARAM_VEC3, {.numbers = {0, 60, -250}}, 0, 0, "What the birds wheel about"},
            {0}},
    .load = landscape_load,
    .bake = landscape_bake,
    .camera = landscape_camera,
    .draw = landscape_draw};

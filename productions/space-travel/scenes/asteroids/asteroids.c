// Asteroid chase: the fighter, in the light of the giant star.
#include "common/fighter.h"

#include <orrery/layer.h>
#include <orrery/scene.h>
#include <orrery/shadow.h>

typedef struct {
    const fighter *ship;
    gfx_program hull, backdrop;
} asteroids;

static void asteroids_load(void *state, scene_loader *load) {
    asteroids *s = state;
    s->ship = scene_use(load, &fighter_part);
    s->hull = scene_geometry_program(load, "kit/mesh.vert", "scenes/asteroids/hull.frag");
    s->backdrop = scene_program(load, "scenes/asteroids/backdrop.frag");
}

static camera_pose asteroids_camera(const void *state, const scene_frame *f) {
    (void)state;
    vec3s around = vec3_from_angles(0.6f + TAU * f->progress, 0.15f + 0.4f * cosf(9 * f->progress));
    return (camera_pose){.eye = glms_vec3_scale(around, 8), .focal = 3};
}

static void asteroids_draw(const void *state, const scene_frame *f) {
    const asteroids *s = state;
    vec3s to_sun = vec3_from_angles(1, 0.6f), origin = VEC3(0, 0, 0);
    scene_provide(f, gfx_vec3("to_sun", to_sun));
    instance_batch ship =
        fighter_batch(f, s->ship, fighter_placement(origin, VEC3(0, 0, 1), 0, 1), 1);
    shadow_map map = shadow_begin(f, &(shadow_desc){.to_light = to_sun, .cascades = {{origin, 4}}});
    shadow_cast(f, &map, &ship, s->ship->caster);

    mesh_layer layer = layer_begin(f);
    instances_draw(
        f, &ship,
        &(gfx_pass_desc){.program = s->hull, .target = layer.color, .depth = layer.depth});
    gfx_texture depth = layer_resolve(f, layer);
    scene_pass(f, &(gfx_pass_desc){.program = s->backdrop});
    fighter_draw_glow(f, s->ship, &ship, depth);
}

const scene_desc scene_asteroids = {.name = "asteroids",
                                    .state_size = sizeof(asteroids),
                                    .load = asteroids_load,
                                    .camera = asteroids_camera,
                                    .draw = asteroids_draw};

// The fighter that flies the asteroids and the canyon: twin engines, and gull wings swept forward.
// It points along +z with +y up, and is 5.1 long, 5.4 across and 1.6 high about its origin.
//
//     load:  s->ship = scene_use(load, &fighter_part);
//            s->hull = scene_geometry_program(load, "kit/mesh.vert", "scenes/NAME/hull.frag");
//     draw:  instance_batch ship = fighter_batch(f, s->ship, placement, thrust);
//            shadow_cast(f, &map, &ship, s->ship->caster);
//            instances_draw(f, &ship, &(gfx_pass_desc){.program = s->hull, ...});
//            fighter_draw_glow(f, s->ship, &ship, depth);
//
// The scene lights it: its hull.frag includes "common/fighter.glsl".
#pragma once

#include <orrery/instances.h>

#define FIGHTER_WING_TIP VEC3(2.62f, -0.24f, -0.48f) // The left one, at its lamp.

typedef struct {
    instance_model hull, plumes;
    instance_model plain_hull; // A third of the triangles, for when it covers few pixels.
    gfx_buffer buffer;
    gfx_program caster, paint, plume, lamps;
} fighter;

extern const scene_desc fighter_part;

// Flying along `forward`. A positive `bank` dips the right wing.
mat4s fighter_placement(vec3s position, vec3s forward, float bank, float scale);

// `thrust` is 0 when idle, 1 when cruising and 2 on the afterburner.
instance_batch fighter_batch(const scene_frame *f, const fighter *ship, mat4s placement,
                             float thrust);

// Adds the plumes and navigation lights to `hdr`, behind whatever a plain `depth` texture holds.
void fighter_draw_glow(const scene_frame *f, const fighter *ship, const instance_batch *batch,
                       gfx_texture depth);

// ---- Between fighter.c and fighter_mesh.c ----

void fighter_build_hull(mesh_builder *ship, bool detailed);
void fighter_build_plumes(mesh_builder *plumes);

// Many copies of a few meshes, culled and drawn nearest first, with one draw for each mesh in use.
//
//     load:  s->lit = scene_geometry_program(load, "kit/mesh.vert", "scenes/moons/moon.frag");
//     bake:  s->moon = instance_model_from(f->gfx, &mesh);
//            s->buffer = gfx_buffer_create(f->gfx);
//     draw:  instance_batch moons = {.models = &s->moon, .buffer = s->buffer};
//            *LIST_PUSH(f->scratch, moons.list) = (instance){transform, .data = tint};
//            instances_draw(f, &moons, &(gfx_pass_desc){.program = s->lit, .target = ...});
//
// Fragment shaders include "kit/surface.glsl", and vertex shaders of your own "kit/instance.glsl".
#pragma once

#include <orrery/frame.h>
#include <orrery/mesh.h>

enum { MODEL_LEVELS = 6 };

typedef struct {
    gfx_mesh levels[MODEL_LEVELS]; // Of detail, finest first. Only the first is needed.
    float radius;                  // Of a sphere about the origin that holds them all.

    // A level gives way to the next when that sphere's radius on screen falls below this, in half
    // frame heights. If there is no next level, the instance is left out.
    float coarser_below[MODEL_LEVELS];
} instance_model;

// A model with one level of detail.
instance_model instance_model_from(gfx_context *gfx, const mesh_builder *mesh);

typedef struct {
    mat4s transform; // It may scale unevenly, but must not mirror.
    vec4s data;      // Whatever the shaders want.
    int model;       // Which of the batch's models.
} instance;

typedef struct {
    const instance_model *models;
    gfx_buffer buffer; // Rewritten by each draw, so batches can share one.
    LIST(instance) list;
} instance_batch;

// Draws what the camera may see. `pass` says all but the mesh, the buffer and the count.
void instances_draw(const scene_frame *f, const instance_batch *batch, const gfx_pass_desc *pass);

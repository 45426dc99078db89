// The fighter as the only mesh of a scene, laid over a picture that is already drawn.
#pragma once

#include "common/fighter.h"

typedef struct {
    const fighter *ship;
    gfx_program hull, paste;
} lone_fighter;

// `hull` is the scene's fragment shader: see common/fighter.glsl.
lone_fighter lone_fighter_load(scene_loader *load, const char *hull);

// The hull and its flames. It must be seen from behind, as nothing hides them.
void lone_fighter_draw(const lone_fighter *s, const scene_frame *f, mat4s placement, float thrust);

// The hull alone, for a scene that puts it in order with a wake. `batch` is fighter_batch's. If
// there is a `depth`, the hull is hidden wherever that is nearer than all of it.
void lone_fighter_draw_hull(const lone_fighter *s, const scene_frame *f,
                            const instance_batch *batch, gfx_texture depth);

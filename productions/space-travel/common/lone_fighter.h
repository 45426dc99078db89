// The fighter as the only mesh of a scene, laid over a picture that is already drawn.
// It must be seen from behind, as nothing hides its flames.
#pragma once

#include "common/fighter.h"

typedef struct {
    const fighter *ship;
    gfx_program hull, paste;
} lone_fighter;

// `hull` is the scene's fragment shader: see common/fighter.glsl.
lone_fighter lone_fighter_load(scene_loader *load, const char *hull);

void lone_fighter_draw(const lone_fighter *s, const scene_frame *f, mat4s placement, float thrust);

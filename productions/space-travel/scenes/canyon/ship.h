// The fighter in the canyon's light, drawn over the finished land.
#pragma once

#include "common/lone_fighter.h"

typedef struct {
    lone_fighter craft;
    gfx_program trail, spray;
} canyon_ship;

void ship_load(canyon_ship *ship, scene_loader *load);

// Draws into `hdr`. The camera always has a clear view of it, so no rock hides it.
void ship_draw(const canyon_ship *ship, const scene_frame *f);

// The same, more roughly, for the water to reflect.
void ship_draw_mirrored(const canyon_ship *ship, const scene_frame *f);

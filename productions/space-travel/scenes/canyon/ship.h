// The fighter in the canyon's light, drawn over the finished land.
#pragma once

#include "common/lone_fighter.h"

typedef struct {
    lone_fighter craft;
    gfx_program trail, spray;
} canyon_ship;

void ship_load(canyon_ship *ship, scene_loader *load);

// Draws into `hdr`. `depth` is the land's.
void ship_draw(const canyon_ship *ship, const scene_frame *f, gfx_texture depth);

// The same, more roughly, for the water to reflect.
void ship_draw_mirrored(const canyon_ship *ship, const scene_frame *f, gfx_texture depth);

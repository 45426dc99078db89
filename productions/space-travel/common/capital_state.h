// What capital.c bakes and capital_draw.c draws. Scenes need only capital.h.
#pragma once

#include "common/capital.h"

typedef struct {
    gfx_buffer buffer;
    int count, on_hull; // The rest are on the ring.
} lamp_set;

struct capital {
    gfx_program plating, relief, occlusion, caster, hull, cover, cover_once, light, light_once,
        lamp, plume, trail;
    instance_model models[YARD_SECTIONS + 1]; // The skiff follows the sections.
    struct {
        vec3s centre;
        grade grade;
        aspect aspect;
        int side;
    } sections[YARD_SECTIONS];
    int section_count;
    gfx_buffer instances, trails;
    lamp_set beacons, lamps;
};

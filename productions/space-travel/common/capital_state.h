// What capital.c bakes and capital_draw.c draws. Scenes need only capital.h.
#pragma once

#include "common/capital.h"

typedef struct {
    gfx_buffer buffer;
    int count, on_hull; // The rest are on the ring.
} lamp_set;

struct capital {
    gfx_program plating, depth, occlusion, hull, cover, solid, cover_once, light, light_once,
        light_calm, lamp, plume, trail;
    instance_model models[YARD_SECTIONS + 1]; // The skiff follows the sections.
    struct {
        vec3s centre;
        grade grade;
        aspect aspect;
        int side;
    } sections[YARD_SECTIONS];
    int section_count;
    LIST(vec3s) outline; // The corners of its frame and its ring, to fit a map round.
    gfx_buffer instances, trails;
    lamp_set beacons, lamps;
};

// Fills `map` with the depth of the whole ship. `to_map` takes it to clip space, unmirrored.
void capital_map_depth(const capital *design, const scene_frame *f, mat4s to_map, gfx_texture map,
                       bool with_ring);

// The ships that may shade this one, as a hexadecimal digit each, which counts them from 1.
float capital_sunward_of(const capital_shadows *shadows, const flotilla *all, int ship);

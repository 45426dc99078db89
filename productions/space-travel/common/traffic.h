// The small craft round the capital ships, which are what tell the eye their size.
#pragma once

#include "common/capital.h"

// Skiffs in a chevron, on a straight course.
typedef struct {
    vec3s from, to;
    float size; // Of each.
} squadron;

// `along` is 0 at the start of the course and 1 at its end, and may run past both.
void traffic_add_squadron(flotilla *all, const scene_frame *f, squadron flight, float along);

// The ferries that ply the avenue of a ship at the origin, and those that leave its docking bay.
void traffic_add_lanes(flotilla *all, const scene_frame *f);

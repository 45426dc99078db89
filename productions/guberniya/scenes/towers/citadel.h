// The citadel. Its keep stands on the origin, split from top to bottom by a slit that runs along z.
#pragma once

#include <orrery/mesh.h>
#include <orrery/wires.h>

typedef struct {
    mesh_builder mesh; // Its material: albedo, a seed, the share of windows that are lit, a glow.
    LIST(wire) wires;
} citadel;

citadel citadel_build(arena *memory);

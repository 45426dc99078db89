// What the alley is made of. It runs toward -z, between walls at x = -4 and 4, and climbs a stair.
#pragma once

#include <orrery/mesh.h>
#include <orrery/wires.h>

// The sun comes in through a gap in the right-hand houses, whose middle this is.
#define STREET_GAP VEC3(4, 10, -18)

typedef struct {
    mesh_builder masonry;  // Its material: the z and y of a window, the bays each side, a tone.
    mesh_builder fittings; // Its material: albedo and roughness.
    mesh_builder laundry;  // A vertex is a share of a wire, a drop and the wire's number.
    mesh_builder woman;
    LIST(wire) wires;
} street;

street street_build(arena *memory);

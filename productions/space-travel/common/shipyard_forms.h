// The upright forms that a capital ship is furnished with.
#pragma once

#include "common/shipyard.h"

// One storey of an upright form: where its middle is, and half its width and length.
typedef struct {
    float y, z, width, length;
} level;

// A tower or fin that stands at `x`. Its plan is a blade of eight sides, sharper ahead than astern.
void yard_pier(shipyard *yard, float x, const level *levels, int count, const char *styles);

// A point of that plan, within -1 to 1 in x and z. `turns` is at least 0 and less than 1.
vec2s yard_pier_outline(float turns);

// It carries a red beacon. A negative height hangs it.
void yard_mast(shipyard *yard, vec3s foot, float height);

// A geodesic dome: a dark ball, under panes that are lit from within. A negative height hangs it.
void yard_dome(shipyard *yard, vec3s centre, vec3s radii, float glow);

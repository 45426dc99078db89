// The figures that the balls make, each about one unit in radius, and the word and bars wider.
#pragma once

#include <orrery/scene.h>

enum { BALLS = 128, BARS = 7 };

// In the order of the dance.
typedef enum {
    SHAPE_SPHERE,
    SHAPE_LATTICE,
    SHAPE_KNOT,
    SHAPE_HELIX,
    SHAPE_SPIRAL,
    SHAPE_ORRERY,
    SHAPE_WORD,
    SHAPE_BARS, // The intro's seven copper bars, as strings of beads.
    SHAPES,
} shape_kind;

// A ball's place in a figure.
typedef struct {
    vec3s centre;
    float radius; // Zero for a ball that the figure has no use for.
    float hue;    // From 0 for the first of the figure's two colours to 1 for the second.
    float glow;   // 1 for a lamp.
} bead;

// Ball `i` of a figure that has been held for `beats`.
bead shape_bead(shape_kind kind, int i, float beats);

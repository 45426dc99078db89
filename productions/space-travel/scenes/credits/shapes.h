// The figures that the balls make, each about one unit in radius, and the word and bars wider.
#pragma once

#include <orrery/scene.h>

enum { BALLS = 128, BARS = 7 };

typedef enum {
    SHAPE_SPHERE,
    SHAPE_LATTICE,
    SHAPE_KNOT,
    SHAPE_HELIX,
    SHAPE_WORD,
    SHAPE_SPIRAL,
    SHAPE_BARS, // The intro's seven copper bars, as strings of beads.
    SHAPES,
} shape_kind;

// Each ball's centre, and in w its radius: zero for those that a figure has no place for.
typedef struct {
    vec4s balls[BALLS];
} shape;

shape shape_make(shape_kind kind);

// The car takes off, the view follows it into the stars, and an octahedron sinks through them.
#include "common/world.h"

static void cast(outrun_set *set) {
    outrun_car(set);
    outrun_octahedron(set);
}

OUTRUN_SCENE(ascent, ASCENT, cast);

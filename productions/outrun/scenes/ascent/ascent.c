// The car takes off, the view follows it into the stars, and an octahedron sinks through them.
#include "common/world.h"

static void cast(outrun_set *set) {
    outrun_car(set);
    outrun_octahedron(set);
}

static void ascent_load(void *state, scene_loader *load) { outrun_load(state, load, ASCENT, cast); }

const scene_desc scene_ascent = OUTRUN_SCENE(ascent);

// The cube nears while mountains grow out of the grid. As it bursts, the car comes up behind.
#include "common/world.h"

static void cast(outrun_set *set) {
    outrun_cube(set);
    if (set->beat > ROAD - 2) outrun_car(set);
}

static void cube_load(void *state, scene_loader *load) { outrun_load(state, load, CUBE, cast); }

const scene_desc scene_cube = OUTRUN_SCENE(cube);

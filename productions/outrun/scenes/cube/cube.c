// The cube nears while mountains grow out of the grid.
#include "common/world.h"

static void cube_load(void *state, scene_loader *load) {
    outrun_load(state, load, CUBE, outrun_cube);
}

const scene_desc scene_cube = OUTRUN_SCENE(cube);

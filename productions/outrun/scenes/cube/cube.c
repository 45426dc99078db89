// The cube nears while mountains grow out of the grid.
#include "common/world.h"

OUTRUN_SCENE(cube, CUBE, outrun_cube);

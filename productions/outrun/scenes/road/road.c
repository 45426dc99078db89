// The road grows to the horizon, and winds through a gorge under twelve gates.
#include "common/world.h"

static void cast(outrun_set *set) {
    outrun_cube(set);
    outrun_car(set);
}

OUTRUN_SCENE(road, ROAD, cast);

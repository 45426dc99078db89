// The road grows to the horizon, and winds through a gorge under twelve gates.
#include "common/world.h"

static void cast(outrun_set *set) {
    outrun_cube(set);
    outrun_car(set);
}

static void road_load(void *state, scene_loader *load) { outrun_load(state, load, ROAD, cast); }

const scene_desc scene_road = OUTRUN_SCENE(road);

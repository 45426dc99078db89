// The gorge opens on a causeway of palms, and the sun comes up.
#include "common/world.h"

static void sunrise_load(void *state, scene_loader *load) {
    outrun_load(state, load, SUNRISE, outrun_car);
}

const scene_desc scene_sunrise = OUTRUN_SCENE(sunrise);

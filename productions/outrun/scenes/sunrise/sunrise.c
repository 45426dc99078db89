// The gorge opens on a causeway of palms, and the sun comes up.
#include "common/world.h"

OUTRUN_SCENE(sunrise, SUNRISE, outrun_car);

// The parts that only mark what a shader scene asks for.
#include "kit/parts.h"

const scene_desc shot_part = {.name = "shot"};
const scene_desc with_wires_part = {.name = "with_wires"};
const scene_desc with_flock_part = {.name = "with_flock"};

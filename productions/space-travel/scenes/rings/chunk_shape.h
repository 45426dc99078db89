// The shapes of the chunks of ice.
#pragma once

#include <orrery/instances.h>

// The same broken block twice: a boulder can fill the frame, and a pebble is seldom more than a
// dot. A vertex's material says how the next coarser level has it: the normal, then the scale.
void chunk_carve(const scene_frame *f, uint32_t seed, instance_model *boulder,
                 instance_model *pebble);

// Where the remnant's clouds are. Lengths are in radii of the shock front.
#pragma once

#include <orrery/scene.h>

// Writes the clouds as remnant_cloud.vert reads them, and returns how many there are. They are in
// order for an eye toward +z. The order never changes, so no cloud pops in front of another.
int remnant_clouds_write(const scene_frame *f, gfx_buffer buffer);

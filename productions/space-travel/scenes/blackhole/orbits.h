// The paths of light round a Schwarzschild black hole, as tables that orbits.glsl reads.
#pragma once

#include <orrery/scene.h>

// Integrates each orbit in `steps` steps, and provides `orbit_ends` and `orbit_paths`.
void orbits_bake(const scene_frame *f, int steps);

// The ringed giant. A scene that calls scene_use(load, &part_ringed_giant) may draw it with
// "common/ringed_giant.glsl".
#pragma once

#include <orrery/scene.h>

extern const scene_desc part_ringed_giant;

// The optical depth straight through the rings, at `radius` in radii of the planet.
float ring_depth(float radius);

// The fighter's course down the valley, and the cameras that follow it. All are keyed to how far
// the fighter has flown along z, so they clear the rock at any speed.
#pragma once

#include <orrery/scene.h>

// The fighter's placement, `ago` seconds before this frame.
mat4s chase_placement(const scene_frame *f, float ago);

// From 0 to 1, as it lights for the climb.
float chase_afterburner(const scene_frame *f, float ago);

// As fighter_batch takes it.
float chase_thrust(const scene_frame *f);

// Whether the last shot has begun.
bool chase_over_lake(const scene_frame *f);

// Where the camera of the present shot was.
camera_pose chase_camera(const scene_frame *f, float ago);

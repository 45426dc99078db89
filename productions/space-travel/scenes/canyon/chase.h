// The fighter's course down the valley, and the camera that chases it. Both are keyed to how far
// the fighter has flown along z, so they clear the rock at any speed.
#pragma once

#include <orrery/scene.h>

// Where the ringed giant hangs, for which the fighter leaves at the end.
vec3s chase_goal(void);

// The fighter's placement, `ago` seconds before this frame.
mat4s chase_placement(const scene_frame *f, float ago);

// As fighter_batch takes it.
float chase_thrust(const scene_frame *f);

camera_pose chase_camera(const scene_frame *f);

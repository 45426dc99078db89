// Where things are in the scene, and the camera's way through them.
// The origin is where it crosses the rings, which lie in y = 0. A unit is about a boulder.
#pragma once

#include <orrery/scene.h>

#define PLANET_RADIUS 1000.0f
#define PLANET_CENTRE VEC3(0, 0, -2100)
#define RING_THICKNESS 5.0f

vec3s flight_position(float progress);
vec3s flight_velocity(const scene_frame *f); // In units a second.
camera_pose flight_camera(float progress, float focal);

// How the warp moves. The camera stays at the origin, and the heading is -z.
#pragma once

#include <orrery/scene.h>

#define JUMP 0.5f // The progress at which the tunnel opens: a bar line.

// From 0 at cruise to 1 at top speed, for speed_curve_from.
float jump_haste(float progress, const void *user);

// How far the camera and the ship have rolled together about the heading.
float jump_roll(float progress);

// How sharply the tunnel curves, and which way: see tunnel_axis in heading.glsl.
vec2s jump_bend(float progress);

// `focal` is the lens's at cruise.
camera_pose jump_camera(float progress, float focal);

mat4s jump_ship(float progress);

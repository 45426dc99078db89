// Where the balls and the camera are. A new figure ripples through the balls every eight beats.
#pragma once

#include "shapes.h"

typedef struct {
    vec4s sphere; // Its centre and radius.
    vec4s tint;   // In w, how much it glints.
} ball;

ball dance_ball(const shape shapes[SHAPES], const scene_frame *f, int i);
camera_pose dance_camera(const scene_frame *f);

// 1 until the last figure, during which it falls to 0.
float dance_house_lights(const scene_frame *f);

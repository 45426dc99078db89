// A camera flown by hand.
#pragma once

#include <orrery/camera.h>

typedef struct {
    camera_pose pose; // With no roll: `up` holds it.
    vec3s level;      // The axis that looking left and right turns about.
    float speed;      // The scene's units a second.
} free_camera;

free_camera free_camera_from(camera_pose pose);

void free_camera_look(free_camera *c, float right_radians, float up_radians);
void free_camera_roll(free_camera *c, float radians);
void free_camera_zoom(free_camera *c, float factor);

// `way` is right, up and forward, each from -1 to 1.
void free_camera_fly(free_camera *c, vec3s way, float seconds);

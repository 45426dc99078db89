// The supernova's story as functions of time: the star, the shock, the pulsar and the camera.
#pragma once

#include <orrery/scene.h>

typedef struct {
    float age;      // Seconds since the flash; negative before it.
    float radius;   // Of the shock front; zero before the flash.
    float heat;     // 1 for the fireball, cooling to 0.
    float collapse; // From 0 to 1 over the last moments of the star; zero after the flash.
    vec3s beam;     // The pulsar's magnetic axis, times the strength of its beams.
} blast;

// Also provides the uniforms of blast.glsl.
blast blast_begin(const scene_frame *f);

camera_pose blast_camera(const void *state, const scene_frame *f);

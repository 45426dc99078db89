// Nine bombers in formation, with their contrails and lamps.
#pragma once

#include <orrery/scene.h>

typedef struct {
    gfx_program airframe, contrails, lamps;
    gfx_mesh proxy;
} squadron;

extern const scene_desc squadron_part;

// Over what is in the frame, and into its depth. The leader is at `position`, and flies toward -z
// turned left by `heading`. `contrails` is their length in metres.
// `scatter` is the steepest bank, in radians.
void squadron_draw(const squadron *s, const scene_frame *f, vec3s position, float heading,
                   float contrails, float scatter);

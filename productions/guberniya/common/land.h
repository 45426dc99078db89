// The land under its sky, as a backdrop: it fills the frame and scene_depth, and what is drawn
// after it stands on it or flies over it.
//
// Lengths are metres. A level plain of black sand and shallows lies at y = 0, for 1.5 km round the
// origin and farther to the east and south. Peaks of 800 m stand at (-900, -2400) and
// (2700, -3500), and ranges go on to the horizon. Keep the eye above the ground and below
// `cloud_base`. The parameters of weather.glsl, clouds.glsl and land/light.frag
// become the scene's own.
#pragma once

#include <orrery/scene.h>

typedef struct {
    gfx_program trace, clouds, smooth, shadows, light, slopes, plain, finish;
} land_view;

extern const scene_desc land_part; // The map alone, for "common/land/ground.glsl".

land_view land_view_load(scene_loader *load);

// `scale` is the land's size against the frame's. Its cost goes with the square of that, and 0.5
// does for land that is hazy or out of focus. At 2 it is supersampled.
// `showing` is below 1 while the scene dissolves: the fainter it is, the coarser it may be.
void land_view_draw(const land_view *land, const scene_frame *f, float scale, float showing);

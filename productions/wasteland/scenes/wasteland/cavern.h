// Marches rays through the cavern: an Apollonian fractal, repeated by sines instead of by fract.
// x runs right, y down and z ahead. The numbers are those of cart.wat.
#pragma once

enum { CAVERN_RAYS = 320 }; // The most in one fan.

typedef struct {
    float drift;  // The eye's place along x.
    float growth; // The squared radius of the inversion: spires at 2.6, and pillars at 3.6.
    int folds;
} cavern;

// Rays that share a slope in y. Slopes are per unit of depth.
typedef struct {
    int count;
    float slope_y, first_slope_x, slope_x_apart;
} ray_fan;

typedef struct {
    float depth; // Up to about 15.
    float room;  // How far the bone is from a point just toward the light: 0 in full shade.
} cavern_hit;

void wasteland_trace(cavern world, ray_fan fan, cavern_hit *hits);

// Motion as a function of time: splines through keys, and distance from a curve of speed.
#pragma once

#include <orrery/maths.h>

typedef struct {
    float at; // Any rising measure: seconds, beats, progress, distance.
    vec3s value;
} spline_key;

// A Hermite spline through at least two keys, whose slope at each key is that of the parabola
// through it and its neighbours. Past either end it carries straight on, so a camera keeps moving
// through a transition.
vec3s spline_at(const spline_key *keys, int count, float at);
vec3s spline_velocity(const spline_key *keys, int count, float at);

enum { SPEED_CURVE_STEPS = 128 };

// A speed that varies from progress 0 to 1 and holds after that, with its integral. Make it in a
// bake.
typedef struct {
    float speed[SPEED_CURVE_STEPS + 1], travel[SPEED_CURVE_STEPS + 1];
} speed_curve;

speed_curve speed_curve_from(float (*speed)(float progress, const void *user), const void *user);
float speed_curve_speed(const speed_curve *curve, float progress);

// The integral over progress: multiply by the scene's duration for a distance.
float speed_curve_travel(const speed_curve *curve, float progress);

// What the picture and the sound share with each other, and with cart.wat.
#pragma once

#include <orrery/maths.h>

#define TICK_SECONDS (160.0 * 160 / 88200) // A quarter of a beat.
#define SWELL_SECONDS 19.0                 // To a radian.

// One slow breath, from 0 to 1 and back in a minute, which carries the whole production. The cart
// breathes on for ever; here the first is the last.
static inline float wasteland_swell(double seconds) {
    double angle = seconds / SWELL_SECONDS;
    return angle < PI ? saturate((float)sin(angle)) : 0;
}

// The cart's `snd`: its kick and drone alone, from -0.85 to 0.
float wasteland_snd(double seconds);

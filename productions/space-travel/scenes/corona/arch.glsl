// The shapes of the five prominences.
#pragma once
#include "regions.glsl"

struct Arch {
    float crown;     // Its height, where its feet are 2 apart.
    float stretch;   // What that height is then multiplied by.
    float thickness; // Of its rope, as a logarithm of the height.
    float drape;     // From 0 for threads that follow the rope to 1 for those that hang from it.
};

// The great arch, a spire, a hedgerow, a loop that stands on the disc, and a low bridge.
const Arch ARCHES[PROMINENCES] = Arch[](
    Arch(1.5, 1.0, 0.36, 0.0), Arch(1.5, 3.6, 0.55, 0.0), Arch(0.75, 0.7, 0.75, 1.0),
    Arch(1.9, 1.0, 0.25, 0.0), Arch(1.0, 1.0, 0.4, 0.2));

// Flies birds in a shader scene. See docs/flock.md. Whoever includes it defines, anywhere after:
//
//     Flock flock()                              // Asked in every frame.
//     vec3 bird_light(vec3 point, vec3 normal)   // What a bird sends to the eye.
#pragma once
#pragma part with_flock
#include "kit/shot.glsl"

struct Flock {
    vec3 home;      // What they wheel about. It may move.
    float spread;   // At 1 they keep within 150 m of it. Above zero.
    float wingspan; // In metres. Above zero.
};

// What this build of the engine can do. The tool can do everything. A release is compiled with
// only what its production uses (tool/pack/survey.c finds that), and the compiler drops whatever
// stands behind a HAS that is false.
#pragma once

#include "base/details.h"

enum {
    FEATURE_TOOL = 1 << 0, // Worded faults, seeking back, loops, film samples, reloading and input.
    FEATURE_IMPORTS = 1 << 1,
    FEATURE_SIMULATIONS = 1 << 2,
    FEATURE_HEARING = 1 << 3,
    FEATURE_TRACKS = 1 << 4,
    FEATURE_CAMERA_KEYS = 1 << 5,
    FEATURE_OVERLAYS = 1 << 6,
    FEATURE_TRANSITIONS = 1 << 7,
    FEATURE_TEXT = 1 << 8,
    FEATURE_IMAGES = 1 << 9,
    FEATURE_C_SCENES = 1 << 10,
    FEATURE_RARE_TEXTURES = 1 << 11, // Lines, images to store into, and overruled sampling.

    FEATURE_AS_IS = 1 << 12, // Scenes that draw finished bytes.
    FEATURE_POST = 1 << 13,  // Scenes that do not.
    FEATURE_DEFOCUS = 1 << 14,
    FEATURE_GHOSTS = 1 << 15,
    FEATURE_STREAKS = 1 << 16,
    FEATURE_GRADE = 1 << 17,
    FEATURE_FXAA = 1 << 18,

    // Where a release's music comes from: one of the first four at most.
    FEATURE_SCORE = 1 << 19,
    FEATURE_SONG_IN_C = 1 << 20,
    FEATURE_VORBIS = 1 << 21,
    FEATURE_STAND_IN = 1 << 22,
    FEATURE_STRETCH = 1 << 23,

    FEATURE_CAMERAS = 1 << 24,
    FEATURE_GEOMETRY = 1 << 25, // Vertex shaders that do more than cover the target.
    FEATURE_GRIDS = 1 << 26,

    FEATURE_PART_PARAMS = 1 << 27,
    FEATURE_SHADER_WIRES = 1 << 28, // See engine/rig.h.
    FEATURE_SHADER_FLOCK = 1 << 29,

    FEATURE_ONE_THREAD = 1 << 30, // On the web: whoever waits for the song makes it.
};

#ifndef ORRERY_FEATURES
#define ORRERY_FEATURES (~0)
#endif

#define HAS(feature) (((ORRERY_FEATURES)&FEATURE_##feature) != 0)

// Finer things than features.h has: a branch here and there, each worth some tens of bytes in a
// release. tool/pack/details.c says which of them a production can reach. Other builds keep them.
#pragma once

enum {
    // Passes with meshes, depth, points, a viewport or a scissor; cubes, volumes and multisampling.
    DETAIL_SOLIDS = 1 << 0,
    DETAIL_CAMERA_MATRIX = 1 << 1,
    DETAIL_BEAT_PHASE = 1 << 2,
    DETAIL_NOTES_IN_SHADERS = 1 << 3,
    DETAIL_THREADS = 1 << 4,

    // Of a score.
    DETAIL_SINE = 1 << 8,
    DETAIL_TRIANGLE = 1 << 9,
    DETAIL_SAW = 1 << 10,
    DETAIL_PULSE = 1 << 11,
    DETAIL_SUB = 1 << 12,
    DETAIL_WHITE_NOISE = 1 << 13,
    DETAIL_STEPPED_NOISE = 1 << 14,
    DETAIL_WOBBLE = 1 << 15,
    DETAIL_HUSH = 1 << 16,

    // For files that travel as the user gave them. Only an executable has any of these.
    DETAIL_PNG = 1 << 24,
    DETAIL_JPEG = 1 << 25,
    DETAIL_RESAMPLING = 1 << 26,
};

#ifndef ORRERY_DETAILS
#define ORRERY_DETAILS (DETAIL_PNG - 1)
#endif

#define USES(detail) (((ORRERY_DETAILS)&DETAIL_##detail) != 0)

// All that the checks want to know of one frame. It is plain data, and can go between processes
// that were forked from one.
#pragma once

#include "tool/check/cells.h"
#include "tool/studio.h"

// The first pixel of a texture that is NaN or infinite in red, green or blue.
typedef struct {
    bool found, is_nan;
    int x, y;
} spoilt_pixel;

spoilt_pixel spoilt_pixel_of(gfx_context *gfx, gfx_texture texture);

typedef struct {
    const module *drawn; // A scene or a transition.
    spoilt_pixel pixel;
} spoilt_layer;

enum { MOST_SPOILT_LAYERS = 32 };

typedef struct {
    demo_request request;
    double cost;   // In seconds.
    uint64_t hash; // Of its bytes.
    cell_frame cells;
    spoilt_layer spoilt[MOST_SPOILT_LAYERS];
    int spoilt_count;
} sighting;

bool sighting_take(sighting *seen, studio *s, demo_request request, error *err);

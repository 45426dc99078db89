// The walk cycles of the goatherd and his goats, as frames of one bit to a pixel.
#pragma once

#include <orrery/scene.h>

typedef enum {
    FIGURE_GOATHERD,
    FIGURE_BILLY,
    FIGURE_NANNY,
    FIGURE_KID,
    FIGURE_GRAZER,
    FIGURE_KINDS
} figure_kind;

enum { FIGURE_PIXELS = 256, FIGURE_FRAMES = 32, SHEET_COLUMNS = 16 };

// The side of a figure's square frame, and how far one cycle carries it, in metres.
static inline float figure_size(figure_kind kind) { return kind == FIGURE_GOATHERD ? 2.2f : 1.6f; }
static inline float figure_stride(figure_kind kind) { return kind == FIGURE_GOATHERD ? 1 : 0.62f; }

// Every frame of every kind, in rows from the bottom. A byte holds eight pixels, lowest bit first.
gfx_texture figures_pack(const scene_frame *f);

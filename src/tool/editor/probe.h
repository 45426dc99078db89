// Looks into frames as they are drawn: what each pass costs and draws, and what each stretch of the
// timeline costs.
#pragma once

#include "tool/editor/easel.h"
#include "tool/theatre.h"

enum { PROBE_PASSES = GFX_STAMPS - 1, STRETCHES = 160, SURVEY_WIDTH = 640, SURVEY_HEIGHT = 360 };

// Draws in a row with one label and one target count as one pass.
typedef struct {
    char label[64];
    gfx_texture target;
    int width, height;
    bool is_flat; // Neither a volume nor a cube, which cannot be viewed.
    double ms;    // Smoothed over the frames in which the same pass stood here.
} probed_pass;

typedef struct {
    easel *easel;
    bool timing;
    int viewed; // The pass whose target is kept, or below zero.
    gfx_texture target;

    probed_pass passes[PROBE_PASSES];
    int count;
    bool uses_queries, is_busy;
    double marks[GFX_STAMPS];

    float stretch_ms[STRETCHES]; // A whole frame at `high` and the survey's size. Zero until
                                 // measured.
    int surveyed;                // How many are up to date.
} probe;

void probe_open(probe *p, easel *e);

// Round each frame. Timing makes a software renderer finish every pass, which slows it a little.
void probe_begin(probe *p);
void probe_end(probe *p);

// Measures the next stretch. False once all are measured.
bool probe_survey(probe *p, theatre *t);

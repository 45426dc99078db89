// Keeps a production at its frame rate, for any player: the tool's window or a release. Each row
// has a governor of its own, which is set while the row loads and learns while it plays.
#pragma once

#include "engine/demo.h"
#include "engine/governor.h"

// Fill in the first five.
typedef struct {
    const production *show;
    demo *demo;
    gfx_context *gfx;
    double (*clock)(void); // Seconds.
    governor *governors;   // Zeroed, one for each row.

    double frame_seconds; // What a frame takes lately, and so how soon the next will be seen.

    // Of a frame that is drawn and not yet shown.
    governor *learner; // NULL if its time teaches nothing.
    int room_width, room_height;
} pacer;

// Prepares a row, and times it so that it starts at the right size for a window of this one. Take
// the rows in order.
bool pace_prepare_row(pacer *p, int row, int width, int height, error *err);

// The request comes with the room that there is, and with the quality at which to draw a row that
// has hard pixels. Any other row gets the size and quality that it can keep up.
void pace_choose(pacer *p, demo_request *request);

// Takes the time from that choice to the finished picture, less any wait for the display.
void pace_learn(pacer *p, double seconds);

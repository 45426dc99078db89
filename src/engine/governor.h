// Chooses the size and quality at which one row of the timeline holds its frame rate.
//
// The choices form a ladder, from a small picture at `low` to the whole window at `film`. The lower
// rungs aim for 30 frames a second and the upper for 60. A rung that proved too slow is not tried
// again until frames have become much cheaper than they were then, so the picture does not pump.
#pragma once

#include <orrery/frame.h>

typedef struct {
    int width, height;
    quality_level quality;
} frame_setting;

// Zeroed, it stands on the lowest rung.
typedef struct {
    int rung;
    int frames;      // Timed on this rung.
    double seconds;  // That they took, smoothed.
    int slow_frames; // In a row, over the budget,
    double quickest; // and the least that any of those took.
    bool dropped;    // It came down to this rung,
    double settled;  // where a frame then took this long.
} governor;

frame_setting governor_setting(const governor *g, int window_width, int window_height);

// Before playing: goes straight to the rung that one frame's time suggests. False if it stayed.
bool governor_leap(governor *g, double frame_seconds, int window_width, int window_height);

// While playing: takes each frame's time, and moves only on lasting evidence.
void governor_learn(governor *g, double frame_seconds, int window_width, int window_height);

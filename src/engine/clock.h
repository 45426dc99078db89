// The production's time, as a function of the wall clock. It can be sought, paused and looped.
// Plain data: whoever shares one between threads locks it.
#pragma once

#include <stdbool.h>

typedef struct {
    double seconds, wall; // The production's time, and the wall time at which that holds.
    double slew;          // It runs at 1 + slew, to stay with a sound card that is a little off.
    double hold;          // Wall seconds that it waits after a jump, for the music to get out.
    double loop_start, loop_end; // Equal when nothing loops.
    int laps;                    // Times round the loop since the last jump.
    int jumps;                   // Counts seeks and pauses, so that the music can notice them.
    bool paused;
} demo_clock;

// Moves on to `wall`. Time never goes back, except round the loop.
void clock_advance(demo_clock *clock, double wall);

// As it will be at `wall`, if nobody touches it.
demo_clock clock_ahead(demo_clock clock, double wall);

void clock_seek(demo_clock *clock, double seconds, double wall);
void clock_pause(demo_clock *clock, bool paused, double wall);

static inline double clock_loop_length(const demo_clock *clock) {
    return clock->loop_end - clock->loop_start;
}

#include "engine/clock.h"

#include <math.h>

void clock_advance(demo_clock *clock, double wall) {
    if (clock->paused || wall <= clock->wall) return;
    clock->seconds += (wall - clock->wall) * (1 + clock->slew);
    clock->wall = wall;
    double length = clock_loop_length(clock);
    if (length <= 0 || clock->seconds < clock->loop_end) return;
    clock->seconds = clock->loop_start + fmod(clock->seconds - clock->loop_start, length);
    clock->laps++;
}

demo_clock clock_ahead(demo_clock clock, double wall) {
    clock_advance(&clock, wall);
    return clock;
}

void clock_seek(demo_clock *clock, double seconds, double wall) {
    clock->seconds = seconds;
    clock->wall = wall + clock->hold;
    clock->laps = 0;
    clock->jumps++;
}

void clock_pause(demo_clock *clock, bool paused, double wall) {
    clock_advance(clock, wall);
    clock->paused = paused;
    clock->wall = wall + clock->hold;
    clock->jumps++;
}

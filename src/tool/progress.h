// How far a long job has got, on stderr: a bar on a terminal, and a line now and then in a log.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *doing, *units; // Such as "Rendering" and "frames". With no units, no count or rate.
    double total;
    double started_at, done_at_start, told_at;
    bool told;
} progress_meter;

progress_meter progress_begin(const char *doing, const char *units, double total);

// Call it as often as you like. Its clock starts at the first call, after any compiling and baking.
// A job that takes under a second says nothing.
void progress_tell(progress_meter *meter, double done);

void progress_end(const progress_meter *meter); // Takes the bar away.

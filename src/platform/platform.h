// All that Orrery needs of the system: an OpenGL context with or without a window, input, sound
// out, a clock and threads.
#pragma once

#include "gfx/host.h"

// Seconds since some fixed moment. Never goes back.
double platform_seconds(void);
double platform_cpu_seconds(void); // Used by this process, on all its threads.
void platform_sleep(double seconds);

// ---- OpenGL with no display ----

typedef struct headless headless;

headless *headless_open(error *err); // Makes its context current.
void headless_close(headless *context);
gfx_function headless_lookup(const char *name);

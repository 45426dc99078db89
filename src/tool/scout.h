// Shortens a first start. A driver compiles on one core, so a second process prepares the later
// half of the rows meanwhile. It keeps nothing: it only fills the driver's cache and the bake
// cache.
#pragma once

#include "engine/production.h"
#include <sys/types.h>

typedef struct {
    pid_t id; // Zero if there is none.
} scout;

// It forks, so call it before there are threads or OpenGL. The scout then waits to be sent.
scout scout_raise(const production *show, quality_level quality);

void scout_send(scout s); // Any number of times.
void scout_dismiss(scout *s);

// Shortens a first start. A driver compiles on one core, so a second process prepares rows from the
// end meanwhile, until the two meet. It keeps nothing: it only fills the driver's cache and the
// bake cache.
#pragma once

#include "engine/production.h"
#include <sys/types.h>

typedef struct {
    pid_t id;                // Zero if there is none.
    _Atomic int *player_row; // In memory that both processes share.
} scout;

// It forks, so call it before there are threads or OpenGL. The scout then waits to be sent.
scout scout_raise(const production *show, quality_level quality);

void scout_send(scout s);          // Any number of times.
void scout_tell(scout s, int row); // Which row the player is preparing.
void scout_dismiss(scout *s);

// One shader of a production as WebGL2 takes it, or why it cannot. `pack` and `explain` refuse what
// `check` only advises against.
#pragma once

#include "load/project.h"

#define WEB_BARRIER "this will not run on the web: %s"

typedef struct {
    const glsl_shader *shader; // GLSL ES 3.00.
    const char *barrier;       // NULL, or what WebGL2 would not take,
    place at;                  // where the author wrote it,
    const char *advice;        // and what to do.
} web_port;

// False only for a fault of the machine, such as a missing program.
bool web_port_make(arena *memory, const project *p, project_shader own, web_port *port, error *err);

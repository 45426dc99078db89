// A shader file into source that a driver takes: includes resolved, the version line and entry
// point added, parameters taken out, and a map from each line back to where it was written.
#pragma once

#include "kit/assets.h"
#include <orrery/arena.h>

typedef enum { GLSL_450, GLSL_ES_300 } glsl_dialect;

typedef struct {
    shader_source source; // First, so that glsl_explain can find the rest.
    const char *file;
    LIST(place) lines;
    // The first uniform in the production's own files that is not a parameter. Only C can fill one.
    const char *plain_uniform;
    place plain_uniform_at;
} glsl_shader;

// `path` is in the production's `folder`, or else in the built-in shaders. Its extension says what
// it is (.vert, .frag or .grid), and one in transitions/ is a transition. NULL on failure.
glsl_shader *glsl_load(arena *memory, const char *folder, const char *path, glsl_dialect dialect,
                       error *err);

// The first few errors of a driver's log, each as `file:line: what`. `source` came from glsl_load.
void glsl_explain(const shader_source *source, const char *log, error *err);

// A shader file into source that a driver takes: includes resolved, the version line and entry
// point added, parameters taken out, and a map from each line back to where it was written.
#pragma once

#include "kit/assets.h"
#include "load/glsl_tokens.h"

enum { GLSL_MOST_FILE_BYTES = 4 << 20 };

typedef enum { GLSL_450, GLSL_ES_300 } glsl_dialect;

typedef struct {
    shader_source source; // First, so that glsl_explain can find the rest.
    const char *file;
    LIST(place) lines;
    // The first uniform in the production's own files that is not a parameter. Only C can fill one.
    const char *plain_uniform;
    place plain_uniform_at;
    const struct glsl_foreign *foreign; // What it was made from, if it is an import.
} glsl_shader;

// `path` is in the production's `folder`, or else in the built-in shaders. Its extension says what
// it is (.vert, .frag or .grid), and one in transitions/ is a transition. It may end with
// another entry point than `scene`, as "a.frag:wire_light" does. NULL on failure.
glsl_shader *glsl_load(arena *memory, const char *folder, const char *path, glsl_dialect dialect,
                       error *err);

typedef struct {
    const char *file; // For errors.
    const char *text; // NULL if there is none.
} glsl_piece;

// A shader that was written for another tool. Its #version is dropped, and it gets none of our
// names.
typedef struct glsl_foreign {
    const char *settings;    // Optional lines that come first.
    const char *head, *tail; // Optional built-in files.
    glsl_piece common, code;
    void (*mend)(glsl_tokens *tokens); // Changes those two, once their includes are resolved.
} glsl_foreign;

// As GLSL 4.50. NULL on failure.
glsl_shader *glsl_load_foreign(arena *memory, const char *folder, const glsl_foreign *foreign,
                               error *err);

// The same text, headed as GLSL ES 3.00. That suits most imports, but not all.
const glsl_shader *glsl_foreign_as_es(arena *memory, const glsl_shader *shader);

// An error in a compiler's log.
typedef struct {
    place at;
    const char *what;
} glsl_complaint;

typedef LIST(glsl_complaint) glsl_complaint_list;

// The first few, each about another line. None if the log names no lines.
glsl_complaint_list glsl_complaints(arena *memory, const glsl_shader *shader, const char *log);

// The first few errors of a driver's log, each as `file:line: what`. `source` came from glsl_load.
void glsl_explain(const shader_source *source, const char *log, error *err);

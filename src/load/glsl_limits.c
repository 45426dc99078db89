#include "load/glsl_limits.h"

const char *glsl_excess(glsl_tokens *tokens, int *line) {
    (void)tokens;
    *line = 0;
    return NULL;
}

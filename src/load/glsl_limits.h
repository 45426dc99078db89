// A few lines of GLSL can take a driver's compiler hours, or all its memory, or the whole of its
// stack. No driver guards against that, so a stranger's shader is measured first.
#pragma once

#include "load/glsl_tokens.h"

// NULL, or which limit the shader is over, and on which of its lines.
const char *glsl_excess(glsl_tokens *tokens, int *line);

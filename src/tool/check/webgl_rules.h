// What WebGL2 forbids although GLSL ES 3.00 allows it: see "Unsupported GLSL ES 3.00 features" and
// "Supported GLSL Constructs" in Khronos's two WebGL specifications.
#pragma once

#include "load/glsl.h"

// `listing` is glslang's syntax tree and list of uniforms, for a shader that it found valid.
// Gives the first breach, if there is one.
glsl_complaint_list webgl_breaches(arena *memory, const glsl_shader *shader, const char *listing);

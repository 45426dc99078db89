// A desktop fragment shader into GLSL ES 3.00, through glslang and SPIRV-Cross. It writes out the
// conversions that desktop GLSL implies, moves global initialisers into main and makes each
// sampler1D a sampler2D. Uniforms keep their names, but nothing keeps its line.
#pragma once

#include "load/glsl.h"

// `*translated` is NULL if they cannot do it, and may yet use what WebGL2 lacks.
// False only for a fault of the machine.
bool web_translate(arena *memory, const glsl_shader *desktop, const glsl_shader **translated,
                   error *err);

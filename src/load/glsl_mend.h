// Makes GLSL that was written for another compiler mean the same to any GLSL 4.50 driver.
// Call these in this order.
#pragma once

#include "load/glsl_tokens.h"

// WebGL gives zero to every variable and `out` parameter that has no initial value, and so, by
// luck, do the drivers that most live coders use. This writes those zeros out.
void glsl_zero_variables(glsl_tokens *tokens);

void glsl_zero_output(glsl_tokens *tokens); // Of a shader that has its own main.

// Brings old names up to date, and moves the shader's own out of the way of 4.50's.
void glsl_rename_for_450(glsl_tokens *tokens);

// The same for what only Shadertoy's shaders have. Its head declares the uniforms, and its tail
// main.
void glsl_rename_for_shadertoy(glsl_tokens *tokens);

// Each of these calls whichever of the above its kind of shader needs.
enum { MEND_SHADERTOY, MEND_PASTED, MEND_BONZOMATIC, MENDS };
extern void (*const glsl_mends[MENDS])(glsl_tokens *tokens);

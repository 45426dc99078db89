// A production's shaders as WebGL2 takes them.
#pragma once

#include "tool/pack/survey.h"

// Puts GLSL ES 3.00 in place of each of the survey's shaders. Each is still a glsl_shader. Fails
// with the file and line of the first that WebGL2 cannot run.
bool web_shaders_port(arena *memory, survey *found, error *err);

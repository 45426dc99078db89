// Random shaders that are valid as GLSL 4.50 and as GLSL ES 3.00, and whose result is defined.
// They have few names, so that many hide each other, and change their variables in every way.
#pragma once

#include <orrery/arena.h>
#include <stdint.h>

// Without a #version line. Shaders of the same `family` share a library, but give different
// meanings to the names that it uses.
const char *random_glsl(arena *memory, uint32_t family, uint32_t seed);

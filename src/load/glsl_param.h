// A parameter as GLSL declares it: `uniform float orbit = 0.2; // [0, 1] Camera orbit speed`.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <orrery/param.h>

// Whether the statement has reached its semicolon.
bool glsl_param_is_whole(const char *statement);

// `statement` follows the word `uniform`, and `comment` the `//`. Returns the same line without the
// initial value, which GLSL ES forbids; or NULL on failure.
const char *glsl_param_parse(arena *memory, const char *statement, const char *comment, place at,
                             param_desc *param, error *err);

// A parameter's value from what a person typed.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>
#include <orrery/param.h>

// How many numbers a value of this type has: none for text, images and notes.
int param_components(param_type type);

// Checks the type and the range. An image or notes value is left as the name that was typed.
bool param_parse(arena *memory, const param_desc *param, const char *text, place at,
                 param_value *value, error *err);

// The inverse of param_parse: the shortest text that gives this very value.
const char *param_text(arena *memory, param_type type, const param_value *value);

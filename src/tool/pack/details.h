// Which of base/details.h a production can reach. A false alarm costs only bytes.
#pragma once

#include "tool/pack/survey.h"

unsigned details_of_c(const char *text);

// Of the whole production. Its GLSL is minified, and so has only what is used.
unsigned details_find(const survey *found, const minified *glsl);

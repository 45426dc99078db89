// Shaders as a release has them: minified together, and then unpacked.
#pragma once

#include "stage.h"
#include "tool/pack/minify.h"

// Replaces each of `texts`, which must be the description's sources.
minified test_minify(test *t, const char **texts, minify_desc desc);

// Before anything is drawn. With MINIFIED in the environment, every stage does this as it opens.
minified project_minify(test *t, project *p);

// Draws instants of each row and its transition, before and after, which must give the same bytes.
void check_minified_draws_the_same(test *t, const char *name, int instants);

// Minifies all the shaders under a folder together, and gives them to glslang.
void check_minified_is_valid(test *t, const char *folder, glsl_dialect dialect);

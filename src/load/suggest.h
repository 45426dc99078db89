// The way out of a misspelt name.
#pragma once

#include "base/error.h"

// Ends the error with `; did you mean "NAME"?`, or with the names to choose from if none is near.
void error_suggest(error *err, const char *wrong, const char *const *names, int count);

// As name_find, but with the error `no WHAT "NAME"` and a suggestion when it gives -1.
int name_choose(const char *const *names, int count, const char *name, const char *what, place at,
                error *err);

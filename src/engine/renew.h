// Moves loaded modules over to a newer reading of their files, keeping all that has not changed.
#pragma once

#include "engine/runner.h"

// `described` is the library of the newer production. Changed shaders are compiled first; if one
// fails, nothing has changed. Then a program keeps its handle, and a module leaves
// `runner->library.modules` only if its C, its parameters' names or a program that it baked with
// changed. Nothing points into the older production afterwards.
bool runner_renew(module_runner *runner, const module_library *described, error *err);

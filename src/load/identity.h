// A number that stands for all that a production's frames are made from.
#pragma once

#include "load/project.h"

// It follows the contents of what was loaded and of Orrery's own source, and `more`. Names of
// folders and the times of files do not count, so it is the same on every machine.
uint64_t project_identity(project *p, const char *more);

// A production's C, compiled into a library and loaded. That runs its author's code with all the
// user's rights, so call this only when the user has said to.
#pragma once

#include "load/folders.h"

// Only files that changed are compiled, and unchanged C gives the same library. It is never
// unloaded, since bakes and errors may still point into it. A handle for dlsym, or NULL on failure.
void *native_load(const char *folder, error *err);

// The folder's C and headers, and any other file whose name stands on an #include line in them.
name_list native_sources(arena *memory, const char *folder);

// Whether any of the folder's C was saved after this program was built.
bool native_is_newer(const char *folder);

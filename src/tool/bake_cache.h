// Keeps slow bakes' textures on disk, so that the next start need not draw them again.
//
// A file is used only if everything that went into it is the same: the program, the driver, the
// shaders and the parameters. Each bake has one file, which a newer one replaces, so the folder
// does not grow. Any trouble with it only means baking afresh.
#pragma once

#include "engine/runner.h"

// NULL if the user has turned the cache off. `title` keeps productions apart.
const bake_store *bake_cache_open(arena *memory, gfx_context *gfx, const char *title);

// How shaders reach the engine, which opens no files: whoever loaded the production supplies them.
#pragma once

#include "base/error.h"
#include <orrery/param.h>

typedef struct {
    const char *text; // Ready for the driver.
    const param_desc *params;
    int param_count;
    const char *const *parts; // Names of the kit's parts that it asked for with `#pragma part`.
    int part_count;
    bool is_grid;
} shader_source;

typedef struct {
    void *user;
    // The result lasts as long as the production. NULL on failure.
    const shader_source *(*shader)(void *user, const char *path, error *err);
    // Words the driver's log in terms of the author's files and lines.
    void (*explain)(const shader_source *source, const char *log, error *err);
} asset_provider;

// What stands behind a scene_frame. The engine fills it for each bake and each draw.
#pragma once

#include "kit/sync.h"
#include "kit/texture_pool.h"

typedef LIST(gfx_input) input_list;
typedef LIST(gfx_program) program_list;

typedef struct frame_context {
    const char *name; // Of the scene, for errors.
    const param_desc *params;
    const param_value *values; // A notes parameter has its track in numbers[0].
    int param_count;
    bool *params_read;         // While baking: which of them the result depends on,
    program_list programs_run; // and on which programs.

    input_list provided;
    const gfx_inputs *inputs; // All the rest.
    texture_pool *pool;
    const sync_map *sync; // NULL while baking.
    double song_seconds;
} frame_context;

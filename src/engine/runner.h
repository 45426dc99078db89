// Bakes and draws modules. A bake is kept with the parameters that it read, and is shared by every
// row that agrees on those.
#pragma once

#include "engine/uniforms.h"

// Fill in `library` as module.h says, and `sync`; zero the rest.
typedef struct {
    module_library library;
    const sync_map *sync;
    texture_pool pool;
    value_textures textures;
    LIST(struct bake *) bakes;
} module_runner;

// Bakes first, unless a fitting bake exists. `frame` has its time, size, quality and target.
// `extra` adds to the module's inputs. Faults are kept by gfx.
void runner_draw(module_runner *runner, module *drawn, const param_value *values, scene_frame frame,
                 double song_seconds, gfx_inputs extra);

void runner_free(module_runner *runner);

// Bakes and draws modules. A bake is kept with the parameters that it read, and is shared by every
// row that agrees on those.
#pragma once

#include "engine/uniforms.h"

// Somewhere to keep the textures of bakes from one run of the program to the next.
typedef struct {
    void *user;
    // Whether it has this bake, the module's `ordinal`th. If so the bake runs but draws nothing,
    bool (*before)(void *user, const module *baked, const param_value *values, int ordinal);
    // and this fills the textures that belong to it. If not, this may keep them.
    void (*after)(void *user, const void *bake);
} bake_store;

// Fill in `library` as module.h says, and `sync`; zero the rest.
typedef struct {
    module_library library;
    const sync_map *sync;
    const bake_store *store; // Optional.
    texture_pool pool;
    value_textures textures;
    LIST(struct bake *) bakes;
} module_runner;

// Bakes first, unless a fitting bake exists. `frame` has its time, size, quality and target.
// `extra` adds to the module's inputs. Faults are kept by gfx.
void runner_draw(module_runner *runner, module *drawn, const param_value *values, scene_frame frame,
                 double song_seconds, gfx_inputs extra);

void runner_free(module_runner *runner);

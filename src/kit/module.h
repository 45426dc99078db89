// A module is a scene, transition, part or post chain whose `load` has run: its programs are
// compiled and its parameters known. Loaded with no gfx, it is only described.
#pragma once

#include "kit/assets.h"
#include <orrery/frame.h>

typedef struct {
    const char *name;
    const scene_desc *native; // Its C, or else
    const char *shader;       // the one shader that it is.
} module_source;

typedef LIST(struct module *) module_list;

typedef struct module {
    module_source source;
    void *state;
    gfx_program program; // If it is one shader.
    LIST(const shader_source *) shaders;
    LIST(param_desc) params;
    param_value *initial; // One for each parameter.
    module_list parts;
    struct bake *bakes; // The engine's.
} module;

typedef struct {
    const char *vertex, *fragment;
    gfx_program program;
} shared_program;

// What the modules of one production share. Fill in the first three fields and zero the rest.
typedef struct {
    arena *memory;
    gfx_context *gfx;
    const asset_provider *assets;
    module_list parts;
    LIST(shared_program) programs;
} module_library;

module *module_load(module_library *library, module_source source, error *err);

// The kit's parts that a shader can ask for by name. Ends with NULL.
extern const scene_desc *const kit_parts[];

// A module is a scene, transition, part or post chain whose `load` has run: its programs are
// compiled and its parameters known. Loaded with no gfx, it is only described.
#pragma once

#include "kit/programs.h"
#include <orrery/frame.h>

typedef struct {
    const char *name;
    const scene_desc *native; // Its C, or else
    const char *shader;       // the one shader that it is. An import has both, and so has a rig.
} module_source;

typedef LIST(struct module *) module_list;

typedef struct module {
    // What its files say. All of it points into the production that it came from.
    module_source source;
    LIST(program_source) programs;
    LIST(param_desc) params;
    param_value *initial;    // One for each parameter.
    const pass_graph *graph; // If it is an import.

    void *state;
    gfx_program program; // If it is one shader.
    module_list parts;

    // The engine's.
    struct bake *bakes; // The most recently used first.
    int bakes_made, most_bakes;
} module;

// What the modules of one production share. Fill in the first three fields and zero the rest.
typedef struct {
    arena *memory;
    gfx_context *gfx;
    const asset_provider *assets;
    module_list modules; // All of them, each part before its users.
    program_shelf programs;
} module_library;

module *module_load(module_library *library, module_source source, error *err);

// For the `load` of an import, which this marks as one.
const pass_graph *scene_graph(scene_loader *load);

// For the `load` of a rig: the path of the scene's shader with `entry` after it, such as ":wire",
// and whether a shader loaded so far has asked for a part.
const char *scene_own_shader(const scene_loader *load, const char *entry);
bool scene_has_part(const scene_loader *load, const scene_desc *part);

bool module_same_source(module_source a, module_source b);

// Whether any of a loaded module's own programs has this uniform.
bool module_reads(const module_library *library, const module *loaded, const char *uniform);

// The kit's parts that a shader can ask for by name. Ends with NULL.
extern const scene_desc *const kit_parts[];

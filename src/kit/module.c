// Runs a scene's `load`, and answers what it asks for.
#include "kit/module.h"

#include "gfx/host.h"
#include <string.h>

struct scene_loader {
    module_library *library;
    module *loading;
    error *err;
    bool ok; // After the first fault, nothing more is done.
};

// Several shaders of a scene may include the same declaration.
static void add_param(scene_loader *load, const param_desc *param) {
    module *owner = load->loading;
    for (int i = 0; i < owner->params.count; i++)
        if (strcmp(owner->params.items[i].name, param->name) == 0) return;
    *LIST_PUSH(load->library->memory, owner->params) = *param;
}

static module *find_part(const module_list *parts, const scene_desc *desc) {
    for (int i = 0; i < parts->count; i++)
        if (parts->items[i]->source.native == desc) return parts->items[i];
    return NULL;
}

const void *scene_use(scene_loader *load, const scene_desc *part) {
    module_library *library = load->library;
    module *used = find_part(&library->parts, part);
    if (!used && load->ok) {
        used = module_load(library, (module_source){part->name, part, NULL}, load->err);
        load->ok = used != NULL;
        if (used) *LIST_PUSH(library->memory, library->parts) = used;
    }
    if (!used) return arena_alloc(library->memory, part->state_size);
    if (!find_part(&load->loading->parts, part))
        *LIST_PUSH(library->memory, load->loading->parts) = used;
    return used->state;
}

static void use_named_part(scene_loader *load, const char *path, const char *name) {
    const scene_desc *const *part = kit_parts;
    while (*part && strcmp((*part)->name, name) != 0) part++;
    if (*part)
        scene_use(load, *part);
    else
        load->ok =
            FAIL(load->err, "%s: the kit has no part \"%s\"; remove the #pragma", path, name);
}

static const shader_source *fetch(scene_loader *load, const char *path) {
    const asset_provider *assets = load->library->assets;
    const shader_source *source = load->ok ? assets->shader(assets->user, path, load->err) : NULL;
    load->ok = source != NULL;
    if (!source) return NULL;
    *LIST_PUSH(load->library->memory, load->loading->shaders) = source;
    for (int i = 0; i < source->param_count; i++) add_param(load, &source->params[i]);
    for (int i = 0; i < source->part_count && load->ok; i++)
        use_named_part(load, path, source->parts[i]);
    return load->ok ? source : NULL;
}

static gfx_program compile(scene_loader *load, const char *label, const shader_source *first,
                           const shader_source *second) {
    module_library *library = load->library;
    const char *stages[GFX_STAGES] = {0};
    if (!second->is_grid) stages[GFX_VERTEX] = first->text;
    stages[second->is_grid ? GFX_COMPUTE : GFX_FRAGMENT] = second->text;

    gfx_compile_log log;
    const void *owner = gfx_owner_set(library->gfx, library);
    gfx_program program = gfx_program_create(library->gfx, label, stages, &log);
    gfx_owner_set(library->gfx, owner);
    load->ok = program.id != 0;
    if (!load->ok && gfx_check(library->gfx, load->err))
        library->assets->explain(log.stage == GFX_VERTEX ? first : second, log.text, load->err);
    return program;
}

gfx_program scene_geometry_program(scene_loader *load, const char *vertex, const char *fragment) {
    module_library *library = load->library;
    const char *label = fragment ? fragment : vertex;
    if (!fragment) fragment = "wrap/depth_only.frag";
    const shader_source *first = fetch(load, vertex), *second = fetch(load, fragment);
    if (!first || !second || !library->gfx) return (gfx_program){0};

    for (int i = 0; i < library->programs.count; i++) {
        const shared_program *known = &library->programs.items[i];
        if (strcmp(known->vertex, vertex) == 0 && strcmp(known->fragment, fragment) == 0)
            return known->program;
    }
    gfx_program program = compile(load, label, first, second);
    if (program.id)
        *LIST_PUSH(library->memory, library->programs) =
            (shared_program){vertex, fragment, program};
    return program;
}

gfx_program scene_program(scene_loader *load, const char *path) {
    return scene_geometry_program(load, "wrap/fullscreen.vert", path);
}

module *module_load(module_library *library, module_source source, error *err) {
    module *loading = ARENA_NEW(library->memory, module, 1);
    scene_loader load = {library, loading, err, true};
    const scene_desc *native = source.native;
    loading->source = source;
    if (native) {
        loading->state = arena_alloc(library->memory, native->state_size);
        for (const param_desc *param = native->params; param && param->name; param++)
            add_param(&load, param);
        if (native->load) native->load(loading->state, &load);
    } else {
        loading->program = scene_program(&load, source.shader);
    }
    loading->initial = ARENA_NEW(library->memory, param_value, loading->params.count);
    for (int i = 0; i < loading->params.count; i++)
        loading->initial[i] = loading->params.items[i].initial;
    return load.ok ? loading : NULL;
}

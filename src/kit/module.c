// Runs a scene's `load`, and answers what it asks for.
#include "kit/module.h"

#include <string.h>

struct scene_loader {
    module_library *library;
    module *loading;
    error *err;
    bool ok; // After the first fault, nothing more is done.
};

// In a release the first fault is the last: it ends there.
static bool is_sound(const scene_loader *load) { return !HAS(TOOL) || load->ok; }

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
    module *used = find_part(&library->modules, part);
    if (!used && is_sound(load)) {
        used = module_load(library, (module_source){part->name, part, NULL}, load->err);
        load->ok = used != NULL;
    }
    if (!used) return arena_alloc(library->memory, part->state_size);
    for (int i = 0; HAS(PART_PARAMS) && i < used->params.count; i++)
        add_param(load, &used->params.items[i]);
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
    const shader_source *source =
        is_sound(load) ? assets->shader(assets->user, path, load->err) : NULL;
    load->ok = source != NULL;
    if (!source) return NULL;
    for (int i = 0; i < source->param_count; i++) add_param(load, &source->params[i]);
    for (int i = 0; i < source->part_count && is_sound(load); i++)
        use_named_part(load, path, source->parts[i]);
    return is_sound(load) ? source : NULL;
}

gfx_program scene_geometry_program(scene_loader *load, const char *vertex, const char *fragment) {
    module_library *library = load->library;
    program_source source = {.paths = {vertex, fragment ? fragment : "wrap/depth_only.frag"},
                             .label = fragment ? fragment : vertex};
    for (int i = 0; i < 2; i++) source.shaders[i] = fetch(load, source.paths[i]);
    if (!is_sound(load)) return (gfx_program){0};
    *LIST_PUSH(library->memory, load->loading->programs) = source;
    if (!library->gfx) return (gfx_program){0};

    gfx_program program =
        shelf_get(&library->programs, library->gfx, library->assets, &source, load->err);
    load->ok = program.id != 0;
    return program;
}

gfx_program scene_program(scene_loader *load, const char *path) {
    return scene_geometry_program(load, "wrap/fullscreen.vert", path);
}

const pass_graph *scene_graph(scene_loader *load) {
    const asset_provider *assets = load->library->assets;
    return load->loading->graph = assets->graph(assets->user, load->loading->source.shader);
}

const char *scene_own_shader(const scene_loader *load, const char *entry) {
    return arena_format(load->library->memory, "%s%s", load->loading->source.shader, entry);
}

bool scene_has_part(const scene_loader *load, const scene_desc *part) {
    return find_part(&load->loading->parts, part) != NULL;
}

bool module_same_source(module_source a, module_source b) {
    return a.native == b.native &&
           (a.shader && b.shader ? strcmp(a.shader, b.shader) == 0 : a.shader == b.shader);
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
    if (!is_sound(&load)) return NULL;
    return *LIST_PUSH(library->memory, library->modules) = loading;
}

bool module_reads(const module_library *library, const module *loaded, const char *uniform) {
    for (int i = 0; i < loaded->programs.count; i++) {
        const shelved_program *known = shelf_find(&library->programs, &loaded->programs.items[i]);
        if (gfx_program_reads(library->gfx, known->program, uniform)) return true;
    }
    return false;
}

#include "engine/renew.h"

#include <string.h>

static bool compile_changed(module_library *library, const module_library *described,
                            program_shelf *fresh, error *err) {
    for (int i = 0; i < described->modules.count; i++) {
        const module *owner = described->modules.items[i];
        for (int k = 0; k < owner->programs.count; k++) {
            const program_source *source = &owner->programs.items[k];
            const shelved_program *known = shelf_find(&library->programs, source);
            if (known && program_same_text(&known->source, source)) continue;
            if (!shelf_get(fresh, library->gfx, described->assets, source, err).id) return false;
        }
    }
    return true;
}

static const program_source *still_named(const module_library *described,
                                         const program_source *old) {
    for (int i = 0; i < described->modules.count; i++) {
        const module *owner = described->modules.items[i];
        for (int k = 0; k < owner->programs.count; k++)
            if (program_same_files(&owner->programs.items[k], old))
                return &owner->programs.items[k];
    }
    return NULL;
}

// Appends to `changed` the handles that now mean other code.
static void renew_programs(module_library *library, const module_library *described,
                           const program_shelf *fresh, arena *memory, program_list *changed) {
    program_shelf *shelf = &library->programs;
    int kept = 0;
    for (int i = 0; i < shelf->all.count; i++) {
        shelved_program old = shelf->all.items[i];
        const program_source *source = still_named(described, &old.source);
        const shelved_program *newer = shelf_find(fresh, &old.source);
        if (newer) {
            gfx_program_exchange(library->gfx, old.program, newer->program);
            *LIST_PUSH(memory, *changed) = old.program;
        }
        if (source)
            shelf->all.items[kept++] = (shelved_program){*source, old.program};
        else
            gfx_program_destroy(library->gfx, old.program);
    }
    shelf->all.count = kept;
}

// Whether running the load of each would give the same state.
static bool same_module(const module *a, const module *b) {
    bool same = a->source.native == b->source.native && a->parts.count == b->parts.count &&
                a->programs.count == b->programs.count &&
                strcmp(a->source.name, b->source.name) == 0 &&
                (!a->graph || a->graph->fingerprint == b->graph->fingerprint);
    for (int i = 0; i < a->programs.count && same; i++)
        same = program_same_files(&a->programs.items[i], &b->programs.items[i]);
    for (int i = 0; i < a->parts.count && same; i++)
        same = same_module(a->parts.items[i], b->parts.items[i]);
    return same;
}

static bool same_params(const module *a, const module *b) {
    bool same = a->params.count == b->params.count;
    for (int i = 0; i < a->params.count && same; i++)
        same = strcmp(a->params.items[i].name, b->params.items[i].name) == 0;
    return same;
}

static bool listed(const module_list *list, const module *wanted) {
    for (int i = 0; i < list->count; i++)
        if (list->items[i] == wanted) return true;
    return false;
}

static bool uses_any(const module *user, const module_list *parts) {
    for (int i = 0; i < user->parts.count; i++)
        if (listed(parts, user->parts.items[i])) return true;
    return false;
}

static const module *twin_of(const module *loaded, const module_library *described) {
    for (int i = 0; i < described->modules.count; i++)
        if (same_module(loaded, described->modules.items[i])) return described->modules.items[i];
    return NULL;
}

// A stale part goes altogether, and its users with it, since they hold its state.
static void renew_modules(module_runner *runner, const module_library *described,
                          const program_list *changed, arena *memory) {
    module_list *modules = &runner->library.modules, gone = {0};
    const module **twins = ARENA_NEW(memory, const module *, modules->count);
    for (int i = 0; i < modules->count; i++) twins[i] = twin_of(modules->items[i], described);

    int kept = 0;
    for (int i = 0; i < modules->count; i++) {
        module *loaded = modules->items[i];
        const module *twin = twins[i];
        bool is_part = loaded->source.native && !loaded->source.native->draw;
        bool stale = !twin || !same_params(loaded, twin) || uses_any(loaded, &gone) ||
                     runner_bakes_ran(loaded, changed) ||
                     (is_part && loaded->bakes && !runner_has_bake(loaded, twin->initial));
        if (stale) {
            runner_drop_bakes(runner, loaded);
            *LIST_PUSH(memory, gone) = loaded;
            continue;
        }
        loaded->source = twin->source;
        loaded->programs = twin->programs;
        loaded->params = twin->params;
        loaded->initial = twin->initial;
        loaded->graph = twin->graph;
        modules->items[kept++] = loaded;
    }
    modules->count = kept;
}

bool runner_renew(module_runner *runner, const module_library *described, error *err) {
    module_library *library = &runner->library;
    program_shelf fresh = {0};
    bool ok = compile_changed(library, described, &fresh, err);
    if (ok) {
        program_list changed = {0};
        renew_programs(library, described, &fresh, &fresh.memory, &changed);
        renew_modules(runner, described, &changed, &fresh.memory);
        simulations_renew(&runner->simulations, library->gfx, &changed);
        library->assets = described->assets;
        texture_pool_free(&runner->pool, library->gfx);
        value_textures_free(&runner->textures, library->gfx);
    }
    shelf_free(&fresh, library->gfx);
    return ok;
}

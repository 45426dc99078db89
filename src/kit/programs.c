#include "kit/programs.h"

#include <string.h>

bool program_same_files(const program_source *a, const program_source *b) {
    return strcmp(a->paths[0], b->paths[0]) == 0 && strcmp(a->paths[1], b->paths[1]) == 0;
}

bool program_same_text(const program_source *a, const program_source *b) {
    return strcmp(a->shaders[0]->text, b->shaders[0]->text) == 0 &&
           strcmp(a->shaders[1]->text, b->shaders[1]->text) == 0;
}

shelved_program *shelf_find(const program_shelf *shelf, const program_source *source) {
    for (int i = 0; i < shelf->all.count; i++)
        if (program_same_files(&shelf->all.items[i].source, source)) return &shelf->all.items[i];
    return NULL;
}

static void list_stages(const program_source *source, const char *stages[GFX_STAGES]) {
    bool computes = source->shaders[1]->is_grid && !ON_WEBGL;
    if (!computes) stages[GFX_VERTEX] = source->shaders[0]->text;
    stages[computes ? GFX_COMPUTE : GFX_FRAGMENT] = source->shaders[1]->text;
}

gfx_program shelf_get(program_shelf *shelf, gfx_context *gfx, const asset_provider *assets,
                      const program_source *source, error *err) {
    const shelved_program *known = shelf_find(shelf, source);
    if (known) return known->program;

    const char *stages[GFX_STAGES] = {0};
    list_stages(source, stages);

    gfx_compile_log log;
    const void *owner = gfx_owner_set(gfx, shelf);
    gfx_program program = gfx_program_create(gfx, source->label, stages, &log);
    gfx_owner_set(gfx, owner);
    if (program.id)
        *LIST_PUSH(&shelf->memory, shelf->all) = (shelved_program){*source, program};
    else if (gfx_check(gfx, err))
        assets->explain(source->shaders[log.stage != GFX_VERTEX], log.text, err);
    return program;
}

void shelf_expect(const program_shelf *shelf, gfx_context *gfx, const program_source *source) {
    if (!ON_WEBGL || shelf_find(shelf, source)) return;
    const char *stages[GFX_STAGES] = {0};
    list_stages(source, stages);
    gfx_program_expect(gfx, stages);
}

void shelf_rest(const program_shelf *shelf, gfx_context *gfx) {
    for (int i = 0; i < shelf->all.count; i++) {
        const char *stages[GFX_STAGES] = {0};
        list_stages(&shelf->all.items[i].source, stages);
        gfx_program_rest(gfx, shelf->all.items[i].program, stages);
    }
}

void shelf_free(program_shelf *shelf, gfx_context *gfx) {
    gfx_owner_free(gfx, shelf);
    arena_free(&shelf->memory);
    *shelf = (program_shelf){0};
}

#include "web/explain/reading.h"

#include "load/file.h"
#include "web/explain/files.h"
#include <string.h>

// ---- What the engine asks for ----

static bool read_piece(reading *r, glsl_piece *piece, error *err) {
    if (*piece->file)
        piece->text = file_read_text(&r->memory, piece->file, GLSL_MOST_FILE_BYTES, err);
    return piece->text || !*piece->file;
}

// Until it is edited, an import runs as it was packed, since the tool may have had to translate it.
static const glsl_shader *load_import(reading *r, import_recipe recipe, error *err) {
    glsl_foreign *foreign = &recipe.foreign;
    if (!files_is_edited(foreign->common.file) && !files_is_edited(foreign->code.file)) {
        const asset_provider *packed = &r->basis->timeline.assets;
        glsl_shader *shader = ARENA_NEW(&r->memory, glsl_shader, 1);
        shader->source = *packed->shader(packed->user, recipe.path, err);
        shader->file = foreign->code.file;
        *LIST_PUSH(&r->memory, shader->lines) = (place){shader->file, 1};
        return shader;
    }
    if (!read_piece(r, &foreign->common, err) || !read_piece(r, &foreign->code, err)) return NULL;
    const glsl_shader *desktop = glsl_load_foreign(&r->memory, FILES_OWN, foreign, err);
    return desktop ? glsl_foreign_as_es(&r->memory, desktop) : NULL;
}

static const shader_source *provide_shader(void *user, const char *path, error *err) {
    reading *r = user;
    for (int i = 0; i < r->shaders.count; i++)
        if (strcmp(r->shaders.items[i].path, path) == 0) return &r->shaders.items[i].shader->source;
    const import_recipe *recipe = NULL;
    for (int i = 0; i < r->basis->imports.count; i++)
        if (strcmp(r->basis->imports.items[i].path, path) == 0)
            recipe = &r->basis->imports.items[i];
    const glsl_shader *shader = recipe ? load_import(r, *recipe, err)
                                       : glsl_load(&r->memory, FILES_OWN, path, GLSL_ES_300, err);
    if (!shader) return NULL;
    *LIST_PUSH(&r->memory, r->shaders) = (read_shader){path, shader};
    return &shader->source;
}

static void provide_sound(void *user, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]) {
    const asset_provider *packed = &((reading *)user)->basis->timeline.assets;
    packed->hear(packed->user, view, seconds, out);
}

static const pass_graph *provide_graph(void *user, const char *path) {
    const asset_provider *packed = &((reading *)user)->basis->timeline.assets;
    return packed->graph(packed->user, path);
}

// ---- The row. An edit may add, drop or reorder parameters, so they are matched by name. ----

int reading_param(const module *owner, const char *name) {
    for (int i = 0; i < owner->params.count; i++)
        if (strcmp(owner->params.items[i].name, name) == 0) return i;
    return -1;
}

static int same_param(const module *owner, const param_desc *wanted) {
    int found = reading_param(owner, wanted->name);
    return found >= 0 && owner->params.items[found].type == wanted->type ? found : -1;
}

static bool is_as_declared(const param_desc *param, const param_value *value) {
    const param_value *initial = &param->initial;
    if (param->type >= PARAM_TEXT)
        return param->type == PARAM_TEXT && strcmp(value->text, initial->text) == 0;
    bool same = !value->pinned;
    for (int i = 0; i < 4; i++) same &= value->numbers[i] == initial->numbers[i];
    return same;
}

// What the timeline sets stays. The rest take the initial values that are now declared.
static param_value *carry_values(reading *r, const module *before, const param_value *values,
                                 const module *after) {
    param_value *carried = ARENA_NEW(&r->memory, param_value, after->params.count);
    for (int i = 0; i < after->params.count; i++) {
        int was = same_param(before, &after->params.items[i]);
        bool is_set = was >= 0 && !is_as_declared(&before->params.items[was], &values[was]);
        carried[i] = is_set ? values[was] : after->initial[i];
    }
    return carried;
}

static module *describe(reading *r, const module *before, error *err) {
    module_library *library = &r->show.library;
    module *after = module_load(library, before->source, err);
    if (!after) return NULL;
    const production *timeline = &r->basis->timeline;
    for (int i = 0; i < timeline->tracks.count; i++) {
        param_track track = timeline->tracks.items[i];
        if (track.owner != before) continue;
        track.param = same_param(after, &before->params.items[track.param]);
        track.owner = after;
        if (track.param >= 0) *LIST_PUSH(&r->memory, r->show.tracks) = track;
    }
    return after;
}

static bool carry_row(reading *r, production_row *row, error *err) {
    const module *before = r->basis->timeline.scenes.items[row->scene];
    module **after = &r->show.scenes.items[row->scene];
    if (!*after) *after = describe(r, before, err);
    if (!*after) return false;
    row->values = carry_values(r, before, row->values, *after);
    row->transition = -1;
    row->transition_duration = 0;
    size_t size = sizeof *row * (size_t)row->overlays.count;
    if (size) row->overlays.items = arena_copy(&r->memory, row->overlays.items, size);
    bool ok = true;
    for (int i = 0; i < row->overlays.count && ok; i++)
        ok = carry_row(r, &row->overlays.items[i], err);
    return ok;
}

reading *reading_make(const reading_basis *basis, error *err) {
    const production *timeline = &basis->timeline;
    arena memory = {0};
    reading *r = ARENA_NEW(&memory, reading, 1);
    *r = (reading){
        memory, basis,
        .show = {.title = timeline->title,
                 .duration = timeline->duration,
                 .rows_per_beat = timeline->rows_per_beat,
                 .sync = timeline->sync,
                 .assets = {r, provide_shader, glsl_explain, provide_sound, provide_graph}}};
    production *show = &r->show;
    show->library = (module_library){.memory = &r->memory, .assets = &show->assets};
    show->scenes.count = timeline->scenes.count;
    show->scenes.items = ARENA_NEW(&r->memory, module *, show->scenes.count);
    production_row *row = LIST_PUSH(&r->memory, show->rows);
    *row = timeline->rows.items[basis->row];

    show->post = describe(r, timeline->post, err);
    if (show->post) row->post = carry_values(r, timeline->post, row->post, show->post);
    if (show->post && carry_row(r, row, err)) return r;
    reading_free(r);
    return NULL;
}

void reading_free(reading *r) {
    if (!r) return;
    arena memory = r->memory;
    arena_free(&memory);
}

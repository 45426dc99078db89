// What only a scene's own page needs: its parameters, its files, and the data for its script.
#include "tool/explain/outline.h"

#include "load/folders.h"
#include "load/glsl_mend.h"
#include "load/param_text.h"
#include <string.h>

static void put_params(book *b, const chapter *c, const module *owner, cJSON *list) {
    static const char *const types[] = {"float",  "int",   "bool", "vector", "vector",
                                        "vector", "color", "text", "image",  "notes"};
    const production *show = &b->opened->show;
    bool is_post = owner == show->post;
    const param_value *values =
        production_values(show, owner, is_post ? c->host->post : c->row->values,
                          c->row->start + c->cover_seconds, b->memory);
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        bool is_keyed = false;
        for (int k = 0; k < show->tracks.count; k++) {
            const param_track *track = &show->tracks.items[k];
            is_keyed |= track->owner == owner && track->param == i && track->keys.count > 1;
        }
        cJSON *item = json_append_object(list);
        put(item, "key", arena_format(b->memory, "%s%s", is_post ? POST_PREFIX : "", param->name));
        put(item, "type", types[param->type]);
        put(item, "about", param->about);
        put_number(item, "min", param->min);
        put_number(item, "max", param->max);
        cJSON_AddBoolToObject(item, "keyed", is_keyed);
        cJSON_AddItemToObject(item, "value", cue_value(param->type, &values[i]));
    }
}

static int line_count(const char *text) {
    int count = 0;
    for (; *text; text++) count += *text == '\n' || !text[1];
    return count;
}

// The scene's own, then the production's, then Orrery's.
static void put_files(book *b, const chapter *c, cJSON *page) {
    static const char *const shelves[] = {"own_files", "shared_files", "orrery_files"};
    const char *name = c->scene->source.name;
    const char *home = arena_format(b->memory, SOURCES_OWN "scenes/%s", name);
    cJSON *lists[COUNT_OF(shelves)];
    for (int i = 0; i < COUNT_OF(shelves); i++) lists[i] = cJSON_AddArrayToObject(page, shelves[i]);
    for (int i = 0; i < c->sources.count; i++) {
        const source_file *file = c->sources.items[i];
        bool is_own = !b->opened->timeline_path || (strstr(file->path, home) == file->path &&
                                                    strchr("/.", file->path[strlen(home)]));
        int shelf = strstr(file->path, SOURCES_OWN) != file->path ? 2 : !is_own;
        cJSON *item = json_append_object(lists[shelf]);
        put(item, "path", file->path);
        put(item, "name", shelf ? source_name(file) : path_name(file->path));
        put(item, "about", file->about);
        put_number(item, "lines", line_count(file->text));
    }
}

// The arguments of explain_import, in src/web/explain/explain.c.
static cJSON *recipe_of(book *b, project_shader imported) {
    const glsl_foreign *foreign = imported.shader->foreign;
    const char *texts[] = {imported.path,
                           foreign->settings,
                           foreign->head,
                           foreign->tail,
                           foreign->common.text ? source_path(b, foreign->common.file) : NULL,
                           source_path(b, foreign->code.file)};
    cJSON *recipe = cJSON_CreateArray();
    for (int i = 0; i < COUNT_OF(texts); i++)
        cJSON_AddItemToArray(recipe, cJSON_CreateString(texts[i] ? texts[i] : ""));
    for (int i = 0; i < MENDS; i++)
        if (glsl_mends[i] == foreign->mend) cJSON_AddItemToArray(recipe, json_number(i));
    return recipe;
}

// What the page's script reads.
static const char *scene_data(book *b, const chapter *c) {
    const production *show = &b->opened->show;
    cJSON *data = cJSON_CreateObject(), *params = cJSON_AddArrayToObject(data, "params");
    put_number(data, "row", (double)(c->host - show->rows.items));
    put_number(data, "overlay",
               c->row == c->host ? -1 : (double)(c->row - c->host->overlays.items));
    put_number(data, "start", c->row->start);
    put_number(data, "duration", c->row->duration);
    put_number(data, "cover", c->cover_seconds);
    put_params(b, c, c->scene, params);
    const scene_desc *native = show->scenes.items[c->host->scene]->source.native;
    if (!native || !native->as_is) put_params(b, c, show->post, params);
    put_passes(b, c, data);
    cJSON *imports = cJSON_AddArrayToObject(data, "imports");
    for (int i = 0; i < c->imports.count; i++)
        cJSON_AddItemToArray(imports, recipe_of(b, c->imports.items[i]));
    const char *text = markup_json(b->memory, data);
    cJSON_Delete(data);
    return text;
}

cJSON *scene_page_of(book *b, int index) {
    const chapter *c = &b->chapters.items[index];
    cJSON *page = outline_of(b, index);
    put_files(b, c, page);
    put(page, "data", scene_data(b, c));
    if (index > 0) cJSON_AddItemToObject(page, "previous", outline_of(b, index - 1));
    if (index + 1 < b->chapters.count)
        cJSON_AddItemToObject(page, "next", outline_of(b, index + 1));
    return page;
}

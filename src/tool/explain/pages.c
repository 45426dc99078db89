// The book as data for the templates in web/explain/, and for the pages' scripts.
#include "tool/explain/book.h"

#include "load/file.h"
#include "load/glsl_mend.h"
#include "load/param_text.h"
#include "tool/explain/template.h"
#include "tool/json.h"
#include <string.h>

static const char *const essays[] = {"engine", "techniques"};

const char *chapter_page(arena *memory, const chapter *c) {
    return arena_format(memory, "scene-%s.html", c->slug);
}

const char *chapter_title(const chapter *c) {
    return c->notes.title && *c->notes.title ? c->notes.title : c->scene->source.name;
}

static void put(cJSON *object, const char *name, const char *text) {
    cJSON_AddStringToObject(object, name, text ? text : "");
}

static void put_number(cJSON *object, const char *name, double number) {
    cJSON_AddItemToObject(object, name, json_number(number));
}

static const char *clock_text(arena *memory, double seconds) {
    int whole = (int)lround(seconds);
    return arena_format(memory, "%d:%02d", whole / 60, whole % 60);
}

static void put_notes(cJSON *page, const markdown_page *notes, const char *title) {
    put(page, "title", *notes->title ? notes->title : title);
    put(page, "standfirst", notes->standfirst);
    put(page, "summary", notes->summary);
    put(page, "body", notes->body);
    cJSON *sections = cJSON_AddArrayToObject(page, "sections");
    for (int i = 0; i < notes->sections.count; i++) {
        cJSON *section = json_append_object(sections);
        put(section, "id", notes->sections.items[i].id);
        put(section, "heading", notes->sections.items[i].text);
    }
}

// ---- A scene ----

static const char *target_text(arena *memory, const book_pass *pass) {
    const gfx_texture_desc *shape = &pass->shape;
    bool is_depth = shape->format == GFX_DEPTH || shape->format == GFX_SHADOW;
    int channels = peek_channels(shape->format);
    const char *size = arena_format(memory, "%d \u00d7 %d", shape->width, shape->height);
    if (shape->layers) size = arena_format(memory, "slices of %s \u00d7 %d", size, shape->layers);
    if (shape->cube) size = arena_format(memory, "a cube of %s", size);
    if (pass->fills_frame)
        size = pass->scale > 0.99 ? "full size"
                                  : arena_format(memory, "%.0f%% size", 100 * pass->scale);
    return arena_format(memory, "%s%s%s", size,
                        is_depth        ? ", depth"
                        : channels == 1 ? ", one channel"
                        : channels == 2 ? ", two channels"
                                        : "",
                        pass->draws > 1 ? arena_format(memory, ", %d draws", pass->draws) : "");
}

static void put_passes(book *b, const chapter *c, cJSON *page) {
    cJSON *lists[] = {cJSON_AddArrayToObject(page, "passes"),
                      cJSON_AddArrayToObject(page, "bakes")};
    for (int i = 0; i < c->passes.count; i++) {
        const book_pass *pass = &c->passes.items[i];
        const source_file *file = source_of_pass(b, c, pass->label);
        cJSON *item = json_append_object(lists[pass->baked]);
        put(item, "label", pass->label);
        put(item, "name", path_name(pass->label));
        put(item, "about", file ? file->about : "");
        put(item, "source", file ? file->path : "");
        put(item, "target", target_text(b->memory, pass));
        put(item, "still", pass->still);
        put_number(item, "at", pass->seconds);
    }
}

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

static cJSON *outline_of(book *b, int index) {
    const chapter *c = &b->chapters.items[index];
    cJSON *page = cJSON_CreateObject();
    put_notes(page, &c->notes, chapter_title(c));
    put(page, "page", chapter_page(b->memory, c));
    put(page, "number", arena_format(b->memory, "%02d", index + 1));
    put(page, "cover", c->cover);
    put(page, "thumbnail", c->thumbnail);
    put(page, "tint", c->tint);
    put(page, "from", clock_text(b->memory, c->row->start));
    put(page, "to", clock_text(b->memory, c->row->start + c->row->duration));
    put_number(page, "duration", c->row->duration);
    cJSON_AddBoolToObject(page, "hard", production_has_hard_pixels(&b->opened->show, c->host));
    cJSON *moments = cJSON_AddArrayToObject(page, "moments");
    for (int i = 0; i < MOMENTS; i++) put(json_append_object(moments), "still", c->moments[i]);
    put_passes(b, c, page);
    return page;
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

// ---- The site ----

// Takes over `page`, which may also use any name in `whole`.
static bool add_page(book *b, const char *name, const char *template, cJSON *page,
                     const cJSON *whole, error *err) {
    for (cJSON *item = whole->child; item; item = item->next)
        if (!cJSON_HasObjectItem(page, item->string))
            cJSON_AddItemReferenceToObject(page, item->string, item);
    const char *html = template_fill(b->memory, template, page, err);
    if (html) site_add_text(&b->files, name, html);
    cJSON_Delete(page);
    return html != NULL;
}

static bool add_scene(book *b, int index, const cJSON *whole, error *err) {
    const chapter *c = &b->chapters.items[index];
    cJSON *page = outline_of(b, index);
    put_files(b, c, page);
    put(page, "data", scene_data(b, c));
    if (index > 0) cJSON_AddItemToObject(page, "previous", outline_of(b, index - 1));
    if (index + 1 < b->chapters.count)
        cJSON_AddItemToObject(page, "next", outline_of(b, index + 1));
    return add_page(b, chapter_page(b->memory, c), "scene", page, whole, err);
}

static void add_sources(book *b) {
    cJSON *files = cJSON_CreateObject();
    for (int i = 0; i < b->sources.count; i++) {
        const source_file *file = b->sources.items[i];
        cJSON *item = cJSON_AddObjectToObject(files, file->path);
        put(item, "text", file->text);
        cJSON_AddBoolToObject(item, "shader", file->is_shader);
    }
    site_add_text(&b->files, "sources.js",
                  arena_format(b->memory, "const SOURCES = %s;\n", markup_json(b->memory, files)));
    cJSON_Delete(files);
}

static bool add_assets(book *b, error *err) {
    name_list files = folder_tree(b->memory, TEMPLATES);
    for (int i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        if (!path_has_extension(path, ".css") && !path_has_extension(path, ".js")) continue;
        const char *text = file_read_text(b->memory, path, MEBIBYTE, err);
        if (!text) return false;
        site_add_text(&b->files, path_name(path), text);
    }
    return true;
}

// An essay's cover is a contact sheet: for the engine, of passes; otherwise of finished frames.
static void put_contact_sheet(const book *b, cJSON *page, int first, bool of_passes) {
    enum { STILLS = 24 };
    cJSON *sheet = cJSON_AddArrayToObject(page, "contact");
    int count = b->chapters.count;
    for (int i = 0; cJSON_GetArraySize(sheet) < STILLS; i++) {
        const chapter *c = &b->chapters.items[(first + i) % count];
        if (!of_passes || !c->passes.count)
            put(json_append_object(sheet), "still", c->moments[(i + i / count) % MOMENTS]);
        for (int k = 0; of_passes && k < c->passes.count && cJSON_GetArraySize(sheet) < STILLS; k++)
            put(json_append_object(sheet), "still", c->passes.items[k].still);
    }
}

static bool put_essays(book *b, cJSON *whole, error *err) {
    static const char *const titles[] = {"The engine", "Techniques"};
    int busiest = 0, count = b->chapters.count;
    for (int i = 0; i < count; i++)
        if (b->chapters.items[i].passes.count > b->chapters.items[busiest].passes.count)
            busiest = i;
    cJSON *list = cJSON_AddArrayToObject(whole, "essays");
    for (int i = 0; i < COUNT_OF(essays); i++) {
        markdown_page notes;
        if (!notes_read_essay(b, essays[i], &notes, err)) return false;
        cJSON *page = json_append_object(list);
        put_notes(page, &notes, titles[i]);
        put(page, "page", arena_format(b->memory, "%s.html", essays[i]));
        put(page, "kind", i ? "Appendix" : "Chapter");
        put(page, "tint", b->chapters.items[busiest].tint);
        put_contact_sheet(b, page, busiest, i == 0);
        cJSON_AddItemToObject(page, "example",
                              outline_of(b, i ? (busiest + count / 2) % count : busiest));
    }
    return true;
}

static bool add_index(book *b, const markdown_page *notes, const cJSON *whole, error *err) {
    const chapter *finest = b->chapters.items;
    for (int i = 0; i < b->chapters.count; i++)
        if (b->chapters.items[i].detail > finest->detail) finest = &b->chapters.items[i];
    cJSON *page = cJSON_CreateObject();
    put_notes(page, notes, b->opened->show.title);
    put(page, "cover", b->cover ? b->cover : finest->cover);
    put(page, "tint", finest->tint);
    cJSON_AddBoolToObject(page, "hard", production_has_hard_pixels(&b->opened->show, finest->host));
    return add_page(b, "index.html", "index", page, whole, err);
}

bool pages_add(book *b, bool is_live, error *err) {
    const production *show = &b->opened->show;
    cJSON *whole = cJSON_CreateObject(), *scenes = cJSON_AddArrayToObject(whole, "scenes");
    put(whole, "production", show->title);
    put(whole, "length", clock_text(b->memory, show->duration));
    put(whole, "count",
        arena_format(b->memory, "%d scene%s", b->chapters.count,
                     b->chapters.count == 1 ? "" : "s"));
    put_number(whole, "width", b->request.width);
    put_number(whole, "height", b->request.height);
    cJSON_AddBoolToObject(whole, "live", is_live);
    for (int i = 0; i < b->chapters.count; i++) cJSON_AddItemToArray(scenes, outline_of(b, i));

    markdown_page introduction;
    bool ok = notes_read_introduction(b, &introduction, err) && put_essays(b, whole, err) &&
              add_index(b, &introduction, whole, err) && add_assets(b, err);
    for (int i = 0; i < b->chapters.count && ok; i++) ok = add_scene(b, i, whole, err);
    for (int i = 0; i < COUNT_OF(essays) && ok; i++)
        ok = add_page(
            b, arena_format(b->memory, "%s.html", essays[i]), "essay",
            cJSON_Duplicate(cJSON_GetArrayItem(cJSON_GetObjectItem(whole, "essays"), i), true),
            whole, err);
    add_sources(b);
    cJSON_Delete(whole);
    return ok;
}

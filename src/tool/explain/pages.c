// The book as data for the templates in web/explain/, and for the pages' scripts.
#include "tool/explain/book.h"

#include "load/file.h"
#include "load/glsl_mend.h"
#include "load/param_text.h"
#include "load/suggest.h"
#include "tool/json.h"
#include "tool/template.h"
#include <stdlib.h>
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
                        pass->draws > 1 ? arena_format(memory, " \u00b7 %d draws", pass->draws)
                                        : "");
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
        cJSON_AddBoolToObject(item, "spotlit", pass->is_spotlit);
        if (!pass->baked && pass->seconds != c->cover_seconds)
            put(item, "when", arena_format(b->memory, "%.1f", pass->seconds));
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
    cJSON *moments = cJSON_AddArrayToObject(page, "moments");
    for (int i = 0; i < MOMENTS; i++) {
        cJSON *moment = json_append_object(moments);
        put(moment, "still", c->moments[i]);
        put(moment, "time", arena_format(b->memory, "%.1f", moment_seconds(c, i)));
    }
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
    const char *html =
        template_fill(b->memory, path_join(b->memory, "explain", template), page, err);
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
    const char *folder = data_path(b->memory, "web/explain");
    name_list files = folder_tree(b->memory, folder);
    for (int i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        if (strcmp(path_folder(b->memory, path), folder) != 0) continue;
        if (!path_has_extension(path, ".css") && !path_has_extension(path, ".js")) continue;
        const char *text = file_read_text(b->memory, path, MEBIBYTE, err);
        if (!text) return false;
        site_add_text(&b->files, path_name(path), text);
    }
    return diagrams_add(b, err);
}

// ---- Essays. They are the same for every production, but are illustrated from this one. ----

static int passes_of(const chapter *c, bool baked) {
    int count = 0;
    for (int i = 0; i < c->passes.count; i++) count += c->passes.items[i].baked == baked;
    return count;
}

// The scene whose number of such passes comes nearest to filling a figure.
static int example_of(const book *b, bool baked) {
    int best = 0, full = baked ? 8 : 12;
    for (int i = 0; i < b->chapters.count; i++)
        if (abs(passes_of(&b->chapters.items[i], baked) - full) <
            abs(passes_of(&b->chapters.items[best], baked) - full))
            best = i;
    return best;
}

static void put_scenes(book *b, cJSON *page) {
    put_number(page, "width", b->request.width);
    put_number(page, "height", b->request.height);
    cJSON *scenes = cJSON_AddArrayToObject(page, "scenes");
    for (int i = 0; i < b->chapters.count; i++) cJSON_AddItemToArray(scenes, outline_of(b, i));
}

bool pages_write_example(book *b, const char *name, place at, markup *out, error *err) {
    enum { TIMELINE, FRAMES, DRAWING, BAKING };
    static const char *const names[] = {"timeline", "frames", "drawing", "baking"};
    int kind = name_find(names, COUNT_OF(names), name);
    if (kind < 0) {
        error_write(err, at, "no example \"%s\"", name);
        error_suggest(err, name, names, COUNT_OF(names));
        return false;
    }
    int index = kind == FRAMES ? 2 * b->chapters.count / 3 : example_of(b, kind == BAKING);
    if (kind >= DRAWING && !passes_of(&b->chapters.items[index], kind == BAKING)) return true;
    cJSON *data = outline_of(b, index);
    put_scenes(b, data);
    cJSON_AddTrueToObject(data, names[kind]);
    const char *html = template_fill(b->memory, "explain/example", data, err);
    if (html) markup_add(out, html);
    cJSON_Delete(data);
    return html != NULL;
}

// An essay's cover. The engine's has a row for each of four scenes, which runs through time.
static void put_contact_sheet(const book *b, cJSON *page, bool by_rows) {
    enum { ROWS = 4 };
    cJSON *sheet = cJSON_AddArrayToObject(page, "contact");
    int count = b->chapters.count;
    for (int i = 0; i < ROWS * MOMENTS; i++) {
        int scene = by_rows ? (2 * (i / MOMENTS) + 1) * count / (2 * ROWS) : i % count;
        int moment = (by_rows ? i : i + i / count) % MOMENTS;
        put(json_append_object(sheet), "still", b->chapters.items[scene].moments[moment]);
    }
}

static bool put_essays(book *b, cJSON *whole, error *err) {
    static const char *const titles[] = {"The engine", "Techniques"};
    cJSON *list = cJSON_AddArrayToObject(whole, "essays");
    for (int i = 0; i < COUNT_OF(essays); i++) {
        markdown_page notes;
        if (!notes_read_essay(b, essays[i], &notes, err)) return false;
        const chapter *c = &b->chapters.items[(i + 1) * b->chapters.count / 3];
        cJSON *page = json_append_object(list);
        put_notes(page, &notes, titles[i]);
        put(page, "page", arena_format(b->memory, "%s.html", essays[i]));
        put(page, "kind", i ? "Appendix" : "Chapter");
        put(page, "cover", c->cover);
        put(page, "tint", c->tint);
        put_contact_sheet(b, page, i == 0);
    }
    return true;
}

// ---- All of it ----

static bool add_index(book *b, const markdown_page *notes, const cJSON *whole, error *err) {
    cJSON *page = cJSON_CreateObject();
    put_notes(page, notes, b->opened->show.title);
    put(page, "cover", b->cover);
    put(page, "tint", b->tint ? b->tint : b->chapters.items->tint);
    return add_page(b, "index.html", "index", page, whole, err);
}

bool pages_add(book *b, bool is_live, error *err) {
    const production *show = &b->opened->show;
    cJSON *whole = cJSON_CreateObject();
    put(whole, "production", show->title);
    put(whole, "length", clock_text(b->memory, show->duration));
    put(whole, "count",
        arena_format(b->memory, "%d scene%s", b->chapters.count,
                     b->chapters.count == 1 ? "" : "s"));
    cJSON_AddBoolToObject(whole, "live", is_live);
    put_scenes(b, whole);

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

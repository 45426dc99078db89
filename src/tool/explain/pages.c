// Every file of the site that is no picture: its pages, styles and scripts.
#include "tool/explain/outline.h"

#include "load/file.h"
#include "tool/pack/web.h"
#include "tool/template.h"
#include <string.h>

// Takes over `page`, which may also use any name in `whole`.
static bool add_page(book *b, const char *name, const char *template, cJSON *page,
                     const cJSON *whole, error *err) {
    for (cJSON *item = whole->child; item; item = item->next)
        if (!cJSON_HasObjectItem(page, item->string))
            cJSON_AddItemReferenceToObject(page, item->string, item);
    const char *html =
        template_fill(b->memory, path_join(b->memory, "explain", template), page, err);
    if (html) site_add_text(&b->files, arena_format(b->memory, "%s", name), html);
    cJSON_Delete(page);
    return html != NULL;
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

// The packed page's player, on the module that the scenes' pages load.
static bool add_player(book *b, error *err) {
    const production *show = &b->opened->show;
    cJSON *fields = cJSON_CreateObject(), *pages = cJSON_AddArrayToObject(fields, "pages");
    put(fields, "poster", b->cover);
    for (int row = 0; row < show->rows.count; row++) {
        const char *page = "index.html";
        for (int i = 0; i < b->chapters.count; i++)
            if (b->chapters.items[i].row->scene == show->rows.items[row].scene)
                page = chapter_page(b->memory, &b->chapters.items[i]);
        put(json_append_object(pages), "page", page);
    }
    const char *html = web_player_fill(b->opened, fields, err);
    if (html) site_add_text(&b->files, "watch.html", html);
    cJSON_Delete(fields);
    return html != NULL;
}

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
              add_index(b, &introduction, whole, err) && add_assets(b, err) &&
              (!is_live || add_player(b, err));
    for (int i = 0; i < b->chapters.count && ok; i++)
        ok = add_page(b, chapter_page(b->memory, &b->chapters.items[i]), "scene",
                      scene_page_of(b, i), whole, err);
    const cJSON *essays = cJSON_GetObjectItem(whole, "essays");
    for (const cJSON *essay = ok ? essays->child : NULL; essay && ok; essay = essay->next) {
        cJSON *page = cJSON_Duplicate(essay, true);
        const cJSON *other = essay->next ? essay->next : essays->child;
        cJSON_AddItemToObject(page, "other", cJSON_Duplicate(other, true));
        cJSON_AddItemToObject(page, "first", outline_of(b, 0));
        ok = add_page(b, cJSON_GetStringValue(cJSON_GetObjectItem(essay, "page")), "essay", page,
                      whole, err);
    }
    add_sources(b);
    cJSON_Delete(whole);
    return ok;
}

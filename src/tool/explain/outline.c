#include "tool/explain/outline.h"

#include "load/file.h"
#include "load/folders.h"
#include "tool/explain/titles.h"
#include <string.h>

const char *chapter_page(arena *memory, const chapter *c) {
    return arena_format(memory, "scene-%s.html", c->slug);
}

const char *chapter_title(const chapter *c) {
    return c->notes.title && *c->notes.title ? c->notes.title : c->scene->source.name;
}

const char *clock_text(arena *memory, double seconds) {
    int whole = (int)lround(seconds);
    return arena_format(memory, "%d:%02d", whole / 60, whole % 60);
}

void put_notes(cJSON *page, const markdown_page *notes, const char *title) {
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

// ---- Passes ----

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

// The engine's own passes are each drawn by several shaders, or by the scene's, so no one file's
// opening comment describes them.
static const char *about_pass(book *b, const chapter *c, const char *label,
                              const source_file *file) {
    static const char *const known[][2] = {
        {"post/bloom", "The brightest parts, shrunk and blurred, to be laid back on as a glow."},
        {"post/focus", "Blurs whatever is nearer or farther than the lens is focused."},
        {"post/flares", "The ghosts and streaks that the brightest lights make in the lens."},
        {"post/composite",
         "Adds the glow, and turns the light into colours that a screen can show."},
        {"shadow casters",
         "The scene as the light sees it. What is hidden from here is in shadow."},
        {"+ row", "Lays the picture so far under the scene that is drawn over it."},
    };
    for (int i = 0; i < COUNT_OF(known); i++)
        if (strcmp(label, known[i][0]) == 0) return known[i][1];
    // A fragment shader may leave the telling to its vertex shader.
    if (file && !*file->about && path_has_extension(label, ".frag"))
        file = source_named(
            b, c,
            arena_format(b->memory, "%.*s.vert", (int)(strlen(label) - strlen(".frag")), label));
    return file ? file->about : "";
}

void put_passes(book *b, const chapter *c, cJSON *page) {
    cJSON *lists[] = {cJSON_AddArrayToObject(page, "passes"),
                      cJSON_AddArrayToObject(page, "bakes")};
    for (int i = 0; i < c->passes.count; i++) {
        const book_pass *pass = &c->passes.items[i];
        const source_file *file = source_of_pass(b, c, pass->label);
        cJSON *item = json_append_object(lists[pass->baked]);
        put(item, "label", pass->label);
        put(item, "name", path_name(pass->label));
        put(item, "title", name_as_words(b->memory, pass->label));
        put_number(item, "step", i + 1);
        put(item, "about", about_pass(b, c, pass->label, file));
        put(item, "source", file ? file->path : "");
        put(item, "target", target_text(b->memory, pass));
        put(item, "still", pass->still);
        put_number(item, "at", pass->seconds);
        cJSON_AddBoolToObject(item, "spotlit", pass->is_spotlit);
        if (!pass->baked && pass->seconds != c->cover_seconds)
            put(item, "when", arena_format(b->memory, "%.1f", pass->seconds));
    }
}

// ---- Scenes ----

cJSON *outline_of(book *b, int index) {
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
    put_number(page, "start", c->row->start);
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

void put_scenes(book *b, cJSON *page) {
    put_number(page, "width", b->request.width);
    put_number(page, "height", b->request.height);
    cJSON *scenes = cJSON_AddArrayToObject(page, "scenes");
    for (int i = 0; i < b->chapters.count; i++) cJSON_AddItemToArray(scenes, outline_of(b, i));
}

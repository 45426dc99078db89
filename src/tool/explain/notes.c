// Finds the notes, and decides what their links and images mean.
#include "tool/explain/book.h"

#include "load/file.h"
#include "tool/explain/titles.h"
#include "tool/html.h"
#include <string.h>
#include <strings.h>

#define EXAMPLE "#example:"
#define FIGURE "#figure:"
#define INK "#ink:"

typedef struct {
    book *b;
    chapter *c;            // NULL unless the notes are a scene's.
    bool is_introduction;  // Its times are the whole production's.
    const char *folder;    // Of the notes.
    source_list mentioned; // In the current section.
    int turn;              // So that long lists of scenes do not all begin alike.
} reading;

static bool is_essay(const reading *r) { return !r->c && !r->is_introduction; }

static void add_attribute(markup *out, const char *name, const char *value) {
    markup_add(out, arena_format(out->memory, " %s=\"", name));
    markup_text(out, value);
    markup_add(out, "\"");
}

static void open_link(markup *out, const char *kind, const char *address, const char *json) {
    markup_add(out, "<a");
    if (kind) add_attribute(out, "class", kind);
    add_attribute(out, "href", address);
    if (json) add_attribute(out, "data-cue", json);
    markup_add(out, ">");
}

static const char *notes_of(book *b, const chapter *c) {
    return scene_notes_path(b->memory, b->opened, c->scene);
}

// ---- Links ----

// The introduction's times are the production's. This makes one into a time in its scene.
static bool parse_in_production(reading *r, const char *target, place at, chapter **found,
                                cue *parsed, error *err) {
    book *b = r->b;
    const production *show = &b->opened->show;
    chapter whole = {.row = &(production_row){.duration = show->duration},
                     .scene = &(module){.source.name = ""}};
    if (!cue_parse(b, &whole, target, at, parsed, err)) return false;
    if (parsed->seconds < 0)
        return parsed->source ||
               FAIL_AT(err, at, "the introduction has no one scene; add at:SECONDS");
    production_row *row = &show->rows.items[production_row_at(show, parsed->seconds)];
    // To the millisecond, since a row's start can be typed only nearly.
    parsed->seconds = fmax(round(1000 * (parsed->seconds - row->start)) / 1000, 0);
    *found = ARENA_NEW(b->memory, chapter, 1);
    **found = (chapter){
        .row = row, .host = row, .scene = show->scenes.items[row->scene], .slug = "index"};
    for (int i = 0; i < b->chapters.count; i++)
        if (b->chapters.items[i].row == row) *found = &b->chapters.items[i];
    return true;
}

static bool parse(reading *r, const char *target, place at, chapter **c, cue *parsed, error *err) {
    *c = r->c;
    return r->is_introduction ? parse_in_production(r, target, at, c, parsed, err)
                              : cue_parse(r->b, r->c, target, at, parsed, err);
}

static void open_cue(reading *r, const chapter *c, const char *target, const cue *parsed,
                     bool is_figure, markup *out) {
    arena *memory = r->b->memory;
    if (parsed->source) *LIST_PUSH(memory, r->mentioned) = parsed->source;
    const char *kind = is_figure                ? "plate"
                       : parsed->source         ? "cue source"
                       : parsed->settings.count ? "cue set"
                       : parsed->pass           ? "cue pass"
                                                : "cue at";
    if (c == r->c)
        open_link(out, kind, target, cue_json(memory, parsed));
    else if (c->cover)
        open_link(out, kind,
                  arena_format(memory, "%s#at:%g", chapter_page(memory, c), parsed->seconds), NULL);
}

// The page that is made from a Markdown file, or NULL.
static const char *page_of(book *b, const char *file) {
    const char *real = path_real(b->memory, file), *name = path_name(file);
    for (int i = 0; i <= b->chapters.count && real; i++) {
        const chapter *c = i < b->chapters.count ? &b->chapters.items[i] : NULL;
        const char *notes =
            c ? notes_of(b, c) : path_join(b->memory, b->opened->folder, "notes.md");
        notes = path_real(b->memory, notes);
        if (notes && strcmp(notes, real) == 0) return c ? chapter_page(b->memory, c) : "index.html";
    }
    if (strcmp(name, "engine.md") == 0) return "engine.html";
    if (strcmp(name, "techniques.md") == 0) return "techniques.html";
    return NULL;
}

static bool is_on_the_web(const char *target) {
    static const char *const schemes[] = {"https://", "http://", "mailto:"};
    for (int i = 0; i < COUNT_OF(schemes); i++)
        if (strncasecmp(target, schemes[i], strlen(schemes[i])) == 0) return true;
    return false;
}

static bool write_link(void *user, const char *target, place at, markup *out, error *err) {
    reading *r = user;
    arena *memory = r->b->memory;
    if (strncmp(target, INK, strlen(INK)) == 0)
        return diagrams_open_term(target + strlen(INK), at, out, err);
    if (cue_is(target)) {
        chapter *c = NULL;
        cue parsed;
        if (!parse(r, target, at, &c, &parsed, err)) return false;
        open_cue(r, c, target, &parsed, false, out);
    } else if (*target == '#' || is_on_the_web(target)) {
        open_link(out, NULL, target, NULL);
    } else {
        size_t length = strcspn(target, "#");
        const char *file = arena_string(memory, target, length);
        const char *page = page_of(r->b, path_join(memory, r->folder, file));
        const char *inner = file;
        while (strncmp(inner, "../", strlen("../")) == 0) inner += strlen("../");
        cue parsed = {.seconds = -1, .source = page ? NULL : source_named(r->b, r->c, inner)};
        if (page) open_link(out, NULL, arena_format(memory, "%s%s", page, target + length), NULL);
        if (parsed.source) open_cue(r, r->c, "#source", &parsed, false, out);
    }
    return true;
}

static void write_mention(void *user, const char *code, markup *out) {
    reading *r = user;
    if (!strchr(code, '.') || strchr(code, ' ')) return;
    cue parsed = {.seconds = -1, .source = source_named(r->b, r->c, code)};
    if (parsed.source) open_cue(r, r->c, "#source", &parsed, false, out);
}

// ---- Figures ----

static void add_image(markup *out, const char *name, int width, int height) {
    markup_add(out, "<img alt=\"\" loading=\"lazy\"");
    add_attribute(out, "src", name);
    markup_add(out, width ? arena_format(out->memory, " width=\"%d\" height=\"%d\">", width, height)
                          : ">");
}

// An SVG may hold script. That never runs in an <img>, but would if the file were opened at an
// address on the site's host. So it is given none, and goes inside the page.
static void add_diagram(markup *out, file_bytes svg) {
    markup_add(out, "<img alt=\"\" class=\"diagram\" src=\"data:image/svg+xml;base64,");
    markup_add(out, html_base64(out->memory, svg.bytes, svg.size));
    markup_add(out, "\">");
}

static bool copy_image(reading *r, const char *target, place at, markup *out, error *err) {
    enum { MOST_BYTES = 64 * MEBIBYTE };
    book *b = r->b;
    if (strchr(target, ':'))
        return FAIL_AT(
            err, at,
            "a page loads nothing from elsewhere; copy the picture into the production's folder");
    const char *path = path_join(b->memory, r->folder, target);
    bool is_png = path_has_extension(path, ".png"), is_svg = path_has_extension(path, ".svg");
    if (!is_png && !is_svg && !path_has_extension(path, ".jpg") &&
        !path_has_extension(path, ".jpeg"))
        return FAIL_AT(
            err, at, "\"%s\" is no picture that a page shows; use a PNG, a JPEG or an SVG", target);
    if (!file_exists(path) ||
        !path_is_inside(b->memory, path, is_essay(r) ? orrery_data.root : b->opened->folder))
        return FAIL_AT(err, at, "the picture \"%s\" is not in the production's folder; copy it in",
                       target);
    file_bytes file;
    if (!file_read(b->memory, path, MOST_BYTES, &file, err)) return false;
    if (is_svg) {
        add_diagram(out, file);
        return true;
    }
    const char *name =
        arena_format(b->memory, SITE_STILLS "picture-%d.%s", ++b->figures, is_png ? "png" : "jpg");
    site_add(&b->files, name, file.bytes, file.size);
    add_image(out, name, 0, 0);
    return true;
}

static bool write_figure(void *user, const char *target, place at, markup *out, error *err) {
    reading *r = user;
    if (strncmp(target, EXAMPLE, strlen(EXAMPLE)) == 0 && !r->c)
        return essays_write_example(r->b, target + strlen(EXAMPLE), at, out, err);
    if (strncmp(target, FIGURE, strlen(FIGURE)) == 0)
        return diagrams_write(r->b->memory, target + strlen(FIGURE), at, out, err);
    if (!cue_is(target)) return copy_image(r, target, at, out, err);
    chapter *c = NULL;
    cue parsed;
    if (!parse(r, target, at, &c, &parsed, err)) return false;
    if (!c || parsed.source)
        return FAIL_AT(err, at, "a source file is no picture; take away the ! to make this a link");
    if (parsed.is_cover && r->c) {
        c->cover_seconds = parsed.seconds;
        return true;
    }
    if (parsed.seconds < 0) parsed.seconds = c->cover_seconds;
    const char *still = plates_draw_figure(r->b, c, &parsed, err);
    if (!still) return false;
    if (parsed.is_cover) {
        r->b->cover = still;
        r->b->tint = c->tint;
        return true;
    }
    int start = out->letters.count;
    open_cue(r, c, target, &parsed, true, out);
    bool is_link = out->letters.count > start;
    add_image(out, still, r->b->request.width, r->b->request.height);
    if (is_link) markup_add(out, "<span class=\"unseen\">Show this in the live scene</span></a>");
    return true;
}

// ---- Essays ----

typedef enum { UNUSED, USED_BY_SHARED_CODE, USED_BY_NAME } usage;

static usage usage_of(const chapter *c, const source_list *files) {
    usage found = UNUSED;
    for (int i = 0; i < c->sources.count; i++) {
        const source_file *file = c->sources.items[i];
        bool is_own = strstr(file->path, SOURCES_OWN "scenes/") == file->path;
        for (int k = 0; k < files->count; k++) {
            const char *slash_and_name = strrchr(files->items[k]->path, '/');
            if (is_own && strstr(file->text, slash_and_name)) return USED_BY_NAME;
            if (file == files->items[k]) found = USED_BY_SHARED_CODE;
        }
    }
    return found;
}

// An essay is the same for every production, but each of its sections ends with the scenes that
// use the files which it names: those that include one themselves, if there are any.
static void write_uses(void *user, markup *out) {
    enum { MOST_SHOWN = 6 };
    reading *r = user;
    if (!is_essay(r)) return;
    book *b = r->b;
    usage wanted = USED_BY_SHARED_CODE;
    for (int i = 0; i < b->chapters.count; i++)
        if (usage_of(&b->chapters.items[i], &r->mentioned) == USED_BY_NAME) wanted = USED_BY_NAME;
    int shown = 0;
    for (int i = 0; i < b->chapters.count && shown < MOST_SHOWN; i++) {
        const chapter *c = &b->chapters.items[(i + r->turn) % b->chapters.count];
        if (usage_of(c, &r->mentioned) != wanted) continue;
        if (!shown++) markup_add(out, "<aside class=\"uses\"><span class=\"label\">Seen in</span>");
        open_link(out, NULL, chapter_page(b->memory, c), NULL);
        add_image(out, c->moments[(r->turn + 2) % MOMENTS], b->request.width, b->request.height);
        markup_text(out, chapter_title(c));
        markup_add(out, "</a>");
    }
    if (shown) markup_add(out, "</aside>\n");
    r->turn += shown == MOST_SHOWN ? MOST_SHOWN - 1 : 0;
    r->mentioned.count = 0;
}

static bool read_page(reading r, const char *path, markdown_page *page, error *err) {
    *page = (markdown_page){.title = "", .standfirst = "", .summary = "", .body = ""};
    if (!file_exists(path)) return true;
    if (!is_essay(&r) && !path_is_inside(r.b->memory, path, r.b->opened->folder))
        return FAIL_AT(err, ((place){path, 0}),
                       "this is outside the production's folder; copy it in");
    r.folder = path_folder(r.b->memory, path);
    markdown_host host = {&r, write_link, write_figure, write_mention, write_uses};
    return markdown_read(r.b->memory, path, &host, page, err);
}

bool notes_read_scene(book *b, chapter *c, error *err) {
    return read_page((reading){.b = b, .c = c}, notes_of(b, c), &c->notes, err);
}

bool notes_read_introduction(book *b, markdown_page *page, error *err) {
    // The folder of a lone shader is not its own.
    const char *path =
        b->opened->timeline_path ? path_join(b->memory, b->opened->folder, "notes.md") : "";
    reading r = {.b = b, .is_introduction = true};
    if (!read_page(r, path, page, err)) return false;
    if (!b->cover && b->chapters.count == 1) b->cover = b->chapters.items->cover;
    const char *poster = arena_format(b->memory, "#cover:%f", b->opened->poster);
    return b->cover || write_figure(&r, poster, (place){0}, &(markup){.memory = b->memory}, err);
}

bool notes_read_essay(book *b, const char *name, markdown_page *page, error *err) {
    return read_page((reading){.b = b},
                     arena_format(b->memory, "%s/docs/making-of/%s.md", orrery_data.root, name),
                     page, err);
}

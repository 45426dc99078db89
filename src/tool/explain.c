// orrery explain: the making-of, as a static site.
#include "tool/verbs.h"

#include "load/file.h"
#include "load/instant.h"
#include "tool/explain/book.h"
#include "tool/pack/web.h"
#include "tool/progress.h"
#include <string.h>

static bool has_slug(const book *b, const char *slug) {
    for (int i = 0; i < b->chapters.count; i++)
        if (strcmp(b->chapters.items[i].slug, slug) == 0) return true;
    return false;
}

static void add_chapter(book *b, production_row *host, production_row *row) {
    const module *scene = b->opened->show.scenes.items[row->scene];
    for (int i = 0; i < b->chapters.count; i++)
        if (b->chapters.items[i].scene == scene) return;
    // Orrery's own text, image and fade are no chapter while they only lie over another scene.
    const char *shader = scene->source.shader;
    if (row != host && shader && !file_exists(path_join(b->memory, b->opened->folder, shader)))
        return;
    const char *plain = markup_slug(b->memory, scene->source.name), *slug = plain;
    for (int i = 2; !*slug || has_slug(b, slug); i++)
        slug = arena_format(b->memory, "%s%d", plain, i);
    *LIST_PUSH(b->memory, b->chapters) = (chapter){row, host, scene, .slug = slug};
}

static bool plan_chapters(book *b, const char *only, error *err) {
    const production *show = &b->opened->show;
    const production_row *chosen = only ? row_named(show, only, "--scene", err) : NULL;
    if (only && !chosen) return false;
    for (production_row *row = show->rows.items; row < show->rows.items + show->rows.count; row++) {
        if (chosen && row->scene != chosen->scene) continue;
        add_chapter(b, row, row);
        for (int i = 0; i < row->overlays.count; i++) add_chapter(b, row, &row->overlays.items[i]);
    }
    bool ok = sources_add_library(b, err);
    for (int i = 0; i < b->chapters.count && ok; i++)
        ok = sources_gather(b, &b->chapters.items[i], err);
    return ok;
}

static bool draw_chapters(book *b, error *err) {
    progress_meter meter = progress_begin("Drawing", "scenes", b->chapters.count);
    bool ok = true;
    for (int i = 0; i < b->chapters.count && ok; i++) {
        chapter *c = &b->chapters.items[i];
        progress_tell(&meter, i);
        ok = plates_survey(b, c, err) && notes_read_scene(b, c, err) && plates_finish(b, c, err);
    }
    progress_end(&meter);
    return ok;
}

// The web player's module, with the tool's own shader loader in it.
static bool add_module(book *b, error *err) {
    static const char *const files[] = {
        "web/explain/explain", "web/explain/files", "web/explain/reading", "load/file",
        "load/glsl",           "load/glsl_limits",  "load/glsl_log",       "load/glsl_mend",
        "load/glsl_names",     "load/glsl_param",   "load/glsl_tokens",    "load/glsl_zero",
        "load/param_text"};
    web_desc desc = {.whole = true};
    for (int i = 0; i < COUNT_OF(files); i++)
        *LIST_PUSH(b->memory, desc.sources) =
            arena_format(b->memory, "%s/src/%s.c", orrery_data.root, files[i]);
    web_program made;
    if (!web_program_build(b->opened, &desc, &made, err)) return false;
    site_add_text(&b->files, "orrery.js", made.script);
    return true;
}

bool verb_explain(project *p, const options *o, error *err) {
    book b = {.memory = &p->memory, .opened = p, .request = options_request(o)};
    b.files.memory = b.memory;
    bool ok = site_check(b.memory, o->output, err) && plan_chapters(&b, o->scene, err) &&
              plates_open(&b, err) && draw_chapters(&b, err) && pages_add(&b, !o->stills, err);
    // Closed first: the driver's threads must not take a signal while the site is half written.
    plates_close(&b);
    if (!ok || (!o->stills && !add_module(&b, err)) || !site_write(&b.files, o->output, err))
        return false;
    puts(path_join(b.memory, o->output, "index.html"));
    return true;
}

#include "tool/editor/watch.h"

#include "load/file.h"
#include "platform/platform.h"
#include <string.h>

#define LOOK_SECONDS 0.02
#define SETTLE_SECONDS 0.01

// Not every file counts: a log or a film may be growing in the same folder.
static bool is_of_a_known_kind(const char *path) {
    static const char *const extensions[] = {
        ".timeline", ".frag",  ".vert",  ".grid",   ".glsl", ".json", ".c",   ".inc",
        ".h",        ".score", ".track", ".rocket", ".keys", ".png",  ".jpg", ".jpeg"};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i])) return true;
    return false;
}

static void add_other(watch *w, const char *path) {
    if (path && name_find(w->others.items, w->others.count, path) < 0)
        *LIST_PUSH(&w->memory, w->others) = arena_format(&w->memory, "%s", path);
}

void watch_follow(watch *w, const project *p) {
    arena_free(&w->memory);
    w->folder = p->timeline_path ? arena_format(&w->memory, "%s", p->folder) : NULL;
    w->others = (name_list){0};
    if (p->song) add_other(w, music_path(p->song));
    for (int i = 0; i < p->images.count && !w->folder; i++) add_other(w, p->images.items[i].path);
    for (int i = 0; i < p->imports.count; i++) {
        const import *in = p->imports.items[i];
        add_other(w, in->file);
        for (int k = 0; k < in->inputs.count; k++) add_other(w, in->inputs.items[k]);
    }
    for (int i = 0; i < p->shaders.count; i++) {
        const place *lines = p->shaders.items[i].shader->lines.items;
        for (int k = 1; k < p->shaders.items[i].shader->lines.count; k++)
            // A single shader's folder may be anything, such as a home, so only its own files
            // count.
            if (lines[k].file != lines[k - 1].file &&
                (!w->folder || !is_of_a_known_kind(lines[k].file)))
                add_other(w, lines[k].file);
    }
}

void watch_site(watch *w, project_site site) {
    if (!site.is_alone) w->folder = arena_format(&w->memory, "%s", site.folder);
    add_other(w, path_join(&w->memory, site.folder, site.file));
}

void watch_fault(watch *w, const error *fault) {
    add_other(w, arena_string(&w->memory, fault->text, strcspn(fault->text, ":")));
}

static uint64_t look(const watch *w) {
    arena scratch = {0};
    const char *folders[] = {w->folder, orrery_data.shaders};
    uint64_t sum = 0;
    for (int k = !w->folder; k < COUNT_OF(folders); k++) {
        name_list files = folder_tree(&scratch, folders[k]);
        for (int i = 0; i < files.count; i++)
            sum += is_of_a_known_kind(files.items[i]) ? file_stamp(files.items[i]) : 1;
    }
    for (int i = 0; i < w->others.count; i++) sum += file_stamp(w->others.items[i]);
    arena_free(&scratch);
    return sum;
}

void watch_accept(watch *w) { w->settled = look(w); }

bool watch_poll(watch *w) {
    if (platform_seconds() < w->looked_at + LOOK_SECONDS) return false;
    uint64_t now = look(w);
    w->looked_at = platform_seconds();
    if (now == w->settled) return false;
    platform_sleep(SETTLE_SECONDS);
    if (look(w) != now) return false;
    w->settled = now;
    return true;
}

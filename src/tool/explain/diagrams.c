// The diagrams that a reader can handle: web/explain/figures/NAME.js, placed by name from the
// notes.
#include "tool/explain/book.h"

#include "load/file.h"
#include "load/suggest.h"
#include <stdlib.h>
#include <string.h>

#define FOLDER "web/explain/figures"

static const char *declaration(arena *memory, const char *name) {
    return arena_format(memory, "\nfigure('%s', ", name);
}

// The kit's or the diagrams'.
static name_list scripts(arena *memory, bool of_kit) {
    const char *folder = data_path(memory, of_kit ? FOLDER "/kit" : FOLDER);
    name_list files = folder_tree(memory, folder), found = {0};
    for (int i = 0; i < files.count; i++)
        if (path_has_extension(files.items[i], ".js") &&
            strcmp(path_folder(memory, files.items[i]), folder) == 0)
            *LIST_PUSH(memory, found) = files.items[i];
    return found;
}

bool diagrams_write(arena *memory, const char *wanted, place at, markup *out, error *err) {
    name_list files = scripts(memory, false);
    const char **names = ARENA_NEW(memory, const char *, files.count);
    for (int i = 0; i < files.count; i++) {
        const char *file = path_name(files.items[i]);
        names[i] = arena_string(memory, file, strlen(file) - strlen(".js"));
    }
    const char *slash = strchr(wanted, '/');
    const char *typed = arena_string(memory, wanted, strcspn(wanted, "/"));
    int index = name_choose(names, files.count, typed, "figure", at, err);
    if (index < 0) return false;
    const char *name = names[index];

    const char *script = file_read_text(memory, files.items[index], MEBIBYTE, err);
    if (!script) return false;
    const char *start = declaration(memory, name), *declared = strstr(script, start);
    if (!declared)
        return FAIL_AT(err, ((place){files.items[index], 0}), "no line begins with %s", start + 1);
    char *rest = NULL;
    long last = strtol(declared + strlen(start), NULL, 10);
    long step = slash ? strtol(slash + 1, &rest, 10) : last;
    if (step < 1 || step > last || (rest && *rest))
        return FAIL_AT(err, at, "the figure \"%s\" has no step \"%s\"; its last is %ld", name,
                       slash ? slash + 1 : "", last);
    markup_add(out, arena_format(memory,
                                 "<span class=\"diagram handled\" data-figure=\"%s\" "
                                 "data-step=\"%ld\"></span>",
                                 name, step));
    return true;
}

bool diagrams_open_term(const char *ink, place at, markup *out, error *err) {
    static const char *const inks[] = {"rust", "blue", "gold", "green"};
    int index = name_choose(inks, COUNT_OF(inks), ink, "ink", at, err);
    if (index < 0) return false;
    markup_add(out, arena_format(out->memory, "<a class=\"term %s\">", inks[index]));
    return true;
}

bool diagrams_add(book *b, error *err) {
    markup all = {.memory = b->memory};
    markup_add(&all, "'use strict';\n{\n"); // The block keeps their names from the other scripts.
    name_list lists[] = {scripts(b->memory, true), scripts(b->memory, false)};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (int k = 0; k < lists[i].count; k++) {
            const char *text = file_read_text(b->memory, lists[i].items[k], MEBIBYTE, err);
            if (!text) return false;
            markup_add(&all, text);
        }
    markup_add(&all, "}\n");
    site_add_text(&b->files, "figures.js", markup_cut(&all, 0));
    return true;
}

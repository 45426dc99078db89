#include "tool/explain/titles.h"

#include "load/file.h"
#include "load/folders.h"
#include "tool/explain/markdown.h"
#include <ctype.h>
#include <string.h>

static char *without_extension(arena *memory, const char *path) {
    const char *dot = strrchr(path, '.');
    return arena_string(memory, path, dot ? (size_t)(dot - path) : strlen(path));
}

const char *scene_notes_path(arena *memory, const project *p, const module *scene) {
    const char *name = scene->source.name, *shader = scene->source.shader;
    const char *beside =
        path_join(memory, p->folder, arena_format(memory, "scenes/%s/notes.md", name));
    if (file_exists(beside) || !shader) return beside;
    return path_join(memory, p->folder,
                     arena_format(memory, "%s.md", without_extension(memory, shader)));
}

const char *name_as_words(arena *memory, const char *name) {
    // What follows a colon is a pass of a Shadertoy export.
    const char *colon = strrchr(name, ':');
    char *words = without_extension(memory, colon ? colon + 1 : path_name(name));
    for (char *gap = strchr(words, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    return words;
}

const char *row_title(arena *memory, const project *p, const production_row *row) {
    const module *scene = p->show.scenes.items[row->scene];
    const char *notes = scene_notes_path(memory, p, scene);
    bool asks_notes = strcmp(row->label, scene->source.name) == 0 && file_exists(notes) &&
                      path_is_inside(memory, notes, p->folder);
    const char *heading = asks_notes ? markdown_title(memory, notes) : "";
    if (*heading) return heading;
    char *words = arena_format(memory, "%s", name_as_words(memory, row->label));
    *words = (char)toupper((unsigned char)*words);
    return words;
}

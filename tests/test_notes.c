// The bundled notes: every scene has some, and the code that they quote is the code that runs.
// web/slow_web_scenes.js makes their sites, which proves that all their links lead somewhere.
#include "load/file.h"
#include "load/words.h"
#include "support/process.h"
#include "support/stage.h"
#include "tool/explain/titles.h"
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Without comments or any space, since a page breaks its lines where a file does not.
static const char *squeezed(arena *memory, const char *code) {
    char *bare = arena_alloc(memory, strlen(code) + 1), *end = bare;
    while (*code) {
        if (starts_with(code, "//"))
            code += strcspn(code, "\n");
        else if (!strchr(" \n", *code++))
            *end++ = code[-1];
    }
    *end = '\0';
    return bare;
}

static void add_code(test *t, const char *folder, name_list *code) {
    static const char *const kinds[] = {".c", ".h", ".frag", ".vert", ".glsl", ".grid", ".wat"};
    name_list files = folder_tree(&t->memory, folder);
    for (int i = 0; i < files.count * COUNT_OF(kinds); i++) {
        const char *path = files.items[i / COUNT_OF(kinds)];
        if (path_has_extension(path, kinds[i % COUNT_OF(kinds)]))
            *LIST_PUSH(&t->memory, *code) = squeezed(&t->memory, test_read(t, path));
    }
}

static bool stands_in(const name_list *code, const char *line) {
    for (int i = 0; i < code->count; i++)
        if (strstr(code->items[i], line)) return true;
    return false;
}

// A fence that names its language is a quotation, and any other is a sketch. Lines may be left out.
static const char *misquotations(test *t, const char *notes, const name_list *code) {
    char *rest = arena_format(&t->memory, "%s", test_read(t, notes));
    const char *found = "";
    bool is_quoting = false;
    int number = 1;
    for (const char *line = line_next(&rest); line; line = line_next(&rest), number++) {
        const char *bare = squeezed(&t->memory, line);
        if (starts_with(bare, "```"))
            is_quoting = strcmp(bare, "```") != 0;
        else if (is_quoting && strcmp(bare, "...") != 0 && !stands_in(code, bare))
            found = arena_format(&t->memory, "%s\n%s:%d: %s", found, notes, number, line);
    }
    return found;
}

// "Change `this` to `that`" is of no use once the source has no `this`.
static const char *stale_edits(test *t, const char *notes, const name_list *code) {
    const char *text = squeezed(&t->memory, test_read(t, notes)), *found = "";
    for (const char *end = strstr(text, "`to`"); end; end = strstr(end + 1, "`to`")) {
        const char *start = end;
        while (start > text && start[-1] != '`') start--;
        const char *old = arena_string(&t->memory, start, (size_t)(end - start));
        if (!stands_in(code, old))
            found = arena_format(&t->memory, "%s\n%s: %s", found, notes, old);
    }
    return found;
}

TEST_EACH_PRODUCTION(every_scene_has_notes_that_quote_it_truly) {
    project *p = project_open(bundled, NULL, &t->err);
    CHECK_OK(t, p);
    name_list shared = {0};
    add_code(t, orrery_data.shaders, &shared);
    add_code(t, path_join(&t->memory, p->folder, "common"), &shared);
    const char *wrong = "";
    for (int i = 0; i < p->show.rows.count; i++) {
        const module *scene = p->show.scenes.items[p->show.rows.items[i].scene];
        const char *notes = scene_notes_path(&t->memory, p, scene);
        CHECK(file_exists(notes), "%s has no notes", scene->source.name);
        name_list code = {0};
        for (int k = 0; k < shared.count; k++) *LIST_PUSH(&t->memory, code) = shared.items[k];
        add_code(t, path_folder(&t->memory, notes), &code);
        wrong = arena_format(&t->memory, "%s%s%s", wrong, misquotations(t, notes, &code),
                             stale_edits(t, notes, &code));
    }
    project_close(p);
    CHECK(!*wrong, "these are in no source of their scene:%s", wrong);
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(every_scene_has_notes_that_quote_it_truly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

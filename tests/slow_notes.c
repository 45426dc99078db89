// The bundled notes: every scene has some, and all their links lead somewhere.
#include "load/file.h"
#include "support/process.h"
#include "support/stage.h"

TEST_EACH_PRODUCTION(every_scene_has_notes_that_explain_accepts) {
    project *p = project_open(bundled, NULL, &t->err);
    CHECK_OK(t, p);
    for (int i = 0; i < p->show.rows.count; i++) {
        const char *name = p->show.scenes.items[p->show.rows.items[i].scene]->source.name;
        const char *scene = arena_format(&t->memory, "%s/scenes/%s", p->folder, name);
        CHECK(file_exists(arena_format(&t->memory, "%s/notes.md", scene)) ||
                  file_exists(arena_format(&t->memory, "%s.md", scene)),
              "%s has no notes", scene);
    }
    project_close(p);
    const process *run =
        ORRERY(t, "explain", bundled, "-o", bundled, "--stills", "--size", "64x36");
    CHECK(run->status == 0, "%s", run->err);
}

int main(void) {
    const struct CMUnitTest tests[] = {RUN(every_scene_has_notes_that_explain_accepts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

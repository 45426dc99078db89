#include "minified.h"

#include "imports.h"
#include "kit/packed_shaders.h"
#include "load/file.h"
#include "process.h"
#include <string.h>

minified test_minify(test *t, const char **texts, minify_desc desc) {
    desc.sources = texts;
    minified small = minify(&t->memory, &desc);
    for (int i = 0; i < desc.count; i++) {
        char *text = arena_alloc(&t->memory, small.longest + 2);
        packed_shader_text(small.bytes, i, text);
        CHECK(strlen(text) <= small.longest, "shader %d is longer than the longest", i);
        texts[i] = text;
    }
    return small;
}

minified project_minify(test *t, project *p) {
    const char **texts = ARENA_NEW(&t->memory, const char *, p->shaders.count);
    for (int i = 0; i < p->shaders.count; i++) texts[i] = p->shaders.items[i].shader->source.text;
    minified small = test_minify(t, texts, (minify_desc){.count = p->shaders.count});
    for (int i = 0; i < p->shaders.count; i++)
        ((glsl_shader *)p->shaders.items[i].shader)->source.text = texts[i];
    return small;
}

void check_minified_draws_the_same(test *t, const char *name, int instants) {
    enum { WIDTH = 192, HEIGHT = 108 };
    LIST(picture) before = {0};
    int faults = 0;
    for (int round = 0; round < 2; round++) {
        stage *s = stage_open(t, name, "");
        minified small = round ? project_minify(t, s->project) : (minified){0};
        for (int i = 0; round && i < s->project->shaders.count; i++)
            CHECK(!small.left_alone[i], "%s was left alone, for %s",
                  s->project->shaders.items[i].path, small.left_alone[i]);
        for (int i = 0; i < s->project->show.rows.count * instants; i++) {
            const production_row *row = &s->project->show.rows.items[i / instants];
            double seconds = row->start + row->transition_duration / 2 +
                             (row->duration - row->transition_duration) * (i % instants) / instants;
            picture shot = stage_capture(t, s, frame_at(seconds, WIDTH, HEIGHT));
            if (!round) *LIST_PUSH(&t->memory, before) = shot;
            if (i < before.count && same_picture(shot, before.items[i])) continue;
            print_error("%s differs in %s, at %g s\n", name, row->label, seconds);
            faults++;
        }
        stage_close(s);
    }
    CHECK(faults == 0, "%d frames of %s differ", faults, name);
}

void check_minified_is_valid(test *t, const char *folder, glsl_dialect dialect) {
    char *paths = (char *)COMMAND(t, "find", folder, "-regex", ".*\\.\\(frag\\|vert\\|grid\\)",
                                  "-printf", "%P\\n")
                      ->out;
    name_list texts = {0}, command = {0};
    *LIST_PUSH(&t->memory, command) = "glslangValidator";
    for (char *path = strsep(&paths, "\n"); path && *path; path = strsep(&paths, "\n")) {
        const glsl_shader *shader = glsl_load(&t->memory, folder, path, dialect, &t->err);
        CHECK_OK(t, shader);
        bool computes = shader->source.is_grid && dialect == GLSL_450;
        const char *ending = computes ? ".comp" : shader->source.is_grid ? ".frag" : "";
        *LIST_PUSH(&t->memory, texts) = shader->source.text;
        *LIST_PUSH(&t->memory, command) = arena_format(&t->memory, "small/%s%s", path, ending);
    }
    if (!texts.count) return;
    minified small = test_minify(t, texts.items, (minify_desc){.count = texts.count});
    for (int i = 0; i < texts.count; i++) {
        CHECK(!small.left_alone[i], "%s was left alone", command.items[i + 1]);
        test_write(command.items[i + 1], texts.items[i]);
    }
    *LIST_PUSH(&t->memory, command) = NULL;
    const process *check = process_wait(t, process_start(t, command.items));
    const char *fault = strstr(check->out, "ERROR");
    CHECK(check->status == 0, "in %s: %.600s", folder,
          fault && fault - check->out > 60 ? fault - 60 : check->out);
}

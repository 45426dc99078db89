// Every bundled shader is valid as GLSL 4.50 and as GLSL ES 3.00, which the web needs.
// Give words on the command line to check only the shaders whose paths hold one of them.
#include "load/project.h"
#include "support/process.h"
#include "tool/check/glslang.h"
#include <string.h>

static char **wanted_words;

static bool is_wanted(const char *path) {
    for (char **word = wanted_words; *word; word++)
        if (strstr(path, *word)) return true;
    return !*wanted_words;
}

static bool passes(test *t, const char *folder, const char *path, glsl_dialect dialect) {
    const glsl_shader *shader = glsl_load(&t->memory, folder, path, dialect, &t->err);
    CHECK_OK(t, shader);
    glslang_job job;
    CHECK_OK(t, glslang_start(&job, &t->memory, shader, path, dialect, &t->err));
    glsl_complaint_list found = glslang_finish(&job);
    for (int i = 0; i < found.count; i++)
        print_error("%s:%d: %s (in %s, as %s)\n", found.items[i].at.file, found.items[i].at.line,
                    found.items[i].what, path, dialect == GLSL_450 ? "4.50" : "ES 3.00");
    return !found.count;
}

// Returns how many shaders it checked.
static int check_folder(test *t, const char *folder, int *faults) {
    char *paths = (char *)COMMAND(t, "find", folder, "-regex", ".*\\.\\(frag\\|vert\\|grid\\)",
                                  "-printf", "%P\\n")
                      ->out;
    int count = 0;
    for (char *path = strsep(&paths, "\n"); path && *path; path = strsep(&paths, "\n")) {
        if (!is_wanted(path) || import_kind_of(folder, path) != IMPORT_NONE) continue;
        *faults += !passes(t, folder, path, GLSL_450) || !passes(t, folder, path, GLSL_ES_300);
        count++;
    }
    return count;
}

TEST(every_bundled_shader_passes_glslang_in_both_dialects) {
    int faults = 0, count = check_folder(t, orrery_data.shaders, &faults);
    count += check_folder(t, ORRERY_DATA "/starter", &faults);
    count += check_folder(t, ORRERY_DATA "/examples/lanterns", &faults);
    count += check_folder(t, ORRERY_DATA "/examples/vesper", &faults);
    const char *entries[] = {"wire", "wire_light", "flock", "bird_light"};
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const char *path = arena_format(&t->memory, "lanterns/scenes/pier.frag:%s", entries[i]);
        faults += is_wanted(path) && !passes(t, ORRERY_DATA "/examples", path, GLSL_ES_300);
    }
    name_list names = project_bundled_names(&t->memory);
    for (int i = 0; i < names.count; i++)
        count += check_folder(t, path_join(&t->memory, orrery_data.productions, names.items[i]),
                              &faults);
    CHECK(count > 0, "found no shaders");
    CHECK(faults == 0, "%d of %d shaders failed", faults, count);
}

int main(int argc, char **argv) {
    wanted_words = argv + (argc > 0);
    const struct CMUnitTest tests[] = {RUN(every_bundled_shader_passes_glslang_in_both_dialects)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tool/check/glslang.h"

#include "load/file.h"
#include "tool/check/webgl_rules.h"
#include <string.h>

bool glslang_start(glslang_job *job, arena *memory, const glsl_shader *shader, const char *path,
                   glsl_dialect dialect, error *err) {
    const char *stage = path_has_extension(path, ".vert")               ? "vert"
                        : shader->source.is_grid && dialect == GLSL_450 ? "comp"
                                                                        : "frag";
    *job =
        (glslang_job){shader, dialect, {memory, .if_missing = "install the package glslang-tools"}};
    command_add(&job->run, "glslangValidator --stdin -S %s", stage);
    if (dialect == GLSL_ES_300) command_add(&job->run, "-l -i -q"); // For webgl_breaches.
    if (!command_start(&job->run, NULL, err)) return false;
    command_feed(&job->run, shader->source.text, strlen(shader->source.text));
    command_end_input(&job->run);
    return true;
}

// From "'x' : undeclared identifier ", or "'' : syntax error ".
static const char *tidied(arena *memory, const char *what) {
    if (strncmp(what, "'' :", strlen("'' :")) == 0) what += strlen("'' :");
    what += strspn(what, " ");
    size_t length = strlen(what);
    while (length && what[length - 1] == ' ') length--;
    return arena_string(memory, what, length);
}

glsl_complaint_list glslang_finish(glslang_job *job) {
    arena *memory = job->run.memory;
    glsl_complaint_list found = {0};
    error failure;
    if (command_finish(&job->run, &failure))
        return job->dialect == GLSL_ES_300 ? webgl_breaches(memory, job->shader, job->run.said)
                                           : found;
    found = glsl_complaints(memory, job->shader, job->run.said);
    for (int i = 0; i < found.count; i++) found.items[i].what = tidied(memory, found.items[i].what);
    if (found.count) return found;
    const char *unplaced = strstr(job->run.said, "ERROR: ");
    const char *what = unplaced ? unplaced + strlen("ERROR: ") : failure.text;
    *LIST_PUSH(memory, found) =
        (glsl_complaint){{job->shader->file, 0}, arena_string(memory, what, strcspn(what, "\n"))};
    return found;
}

bool is_authors_line(place at) {
    size_t length = strlen(orrery_data.shaders);
    return at.file &&
           (strncmp(at.file, orrery_data.shaders, length) != 0 || at.file[length] != '/');
}

// The first line is the loader's #version.
bool glsl_has_authors_lines(const glsl_shader *shader) {
    for (int i = 1; i < shader->lines.count; i++)
        if (is_authors_line(shader->lines.items[i])) return true;
    return false;
}

place glsl_blame(const glsl_shader *shader, place at) {
    return is_authors_line(at) ? at : (place){shader->file, 0};
}

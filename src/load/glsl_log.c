// A driver's compile log, in terms of the files and lines that the author wrote.
#include "load/glsl.h"

#include "load/words.h"
#include <regex.h>
#include <stdlib.h>
#include <string.h>

// Mesa writes `0:12(5): error: ...`, NVIDIA `0(12) : error C1008: ...`, and AMD and Intel
// `ERROR: 0:12: ...`. So does glslang, but with `stdin` for the 0 when it links.
#define LOG_LINE                                                                                   \
    "^(ERROR: |ERROR: stdin)?[0-9]*[:(]([0-9]+)(\\([0-9]+\\)|\\))? ?: *(error( C[0-9]+)?: *)?"

enum { LINE_GROUP = 2, MOST_ERRORS = 3 };

glsl_complaint_list glsl_complaints(arena *memory, const glsl_shader *shader, const char *log) {
    regex_t pattern;
    regcomp(&pattern, LOG_LINE, REG_EXTENDED);
    glsl_complaint_list found = {0};
    place last = {0};
    char *rest = arena_format(memory, "%s", log);
    for (char *line = line_next(&rest); line && found.count < MOST_ERRORS;
         line = line_next(&rest)) {
        regmatch_t match[LINE_GROUP + 1];
        if (regexec(&pattern, line, COUNT_OF(match), match, 0) != 0) continue;
        const char *what = line + match[0].rm_eo;
        long number = strtol(line + match[LINE_GROUP].rm_so, NULL, 10);
        if (strncmp(what, "warning", strlen("warning")) == 0 || number < 1) continue;
        place at =
            shader->lines.items[(number < shader->lines.count ? number : shader->lines.count) - 1];
        // One mistake often draws several complaints about its line.
        if (at.file == last.file && at.line == last.line) continue;
        *LIST_PUSH(memory, found) = (glsl_complaint){at, what};
        last = at;
    }
    regfree(&pattern);
    return found;
}

void glsl_explain(const shader_source *source, const char *log, error *err) {
    const glsl_shader *shader = (const glsl_shader *)source;
    arena scratch = {0};
    glsl_complaint_list found = glsl_complaints(&scratch, shader, log);
    err->text[0] = '\0';
    for (int i = 0; i < found.count; i++) {
        glsl_complaint one = found.items[i];
        error_append(err, "%s%s:%d: %s", i ? "\n" : "", one.at.file, one.at.line, one.what);
        if (i == 0) error_append(err, "; mend the GLSL on this line or just before it");
    }
    if (!found.count)
        error_write(err, (place){shader->file, 1}, "the shader does not build: %s", log);
    arena_free(&scratch);
}

// A driver's compile log, in terms of the files and lines that the author wrote.
#include "load/glsl.h"

#include "load/words.h"
#include <regex.h>
#include <stdlib.h>
#include <string.h>

// Mesa writes `0:12(5): error: ...`, NVIDIA `0(12) : error C1008: ...`, and AMD and Intel
// `ERROR: 0:12: ...`.
#define LOG_LINE "^(ERROR: )?[0-9]+[:(]([0-9]+)(\\([0-9]+\\)|\\))? ?: *(error( C[0-9]+)?: *)?"

enum { LINE_GROUP = 2, MOST_ERRORS = 3 };

void glsl_explain(const shader_source *source, const char *log, error *err) {
    const glsl_shader *shader = (const glsl_shader *)source;
    arena scratch = {0};
    regex_t pattern;
    regcomp(&pattern, LOG_LINE, REG_EXTENDED);

    int count = 0;
    place last = {0};
    err->text[0] = '\0';
    char *rest = arena_format(&scratch, "%s", log);
    for (char *line = line_next(&rest); line && count < MOST_ERRORS; line = line_next(&rest)) {
        regmatch_t match[LINE_GROUP + 1];
        if (regexec(&pattern, line, COUNT_OF(match), match, 0) != 0) continue;
        const char *what = line + match[0].rm_eo;
        long number = strtol(line + match[LINE_GROUP].rm_so, NULL, 10);
        if (strncmp(what, "warning", strlen("warning")) == 0 || number < 1) continue;
        place at =
            shader->lines.items[(number < shader->lines.count ? number : shader->lines.count) - 1];
        // One mistake often draws several complaints about its line.
        if (at.file == last.file && at.line == last.line) continue;
        error_append(err, "%s%s:%d: %s", count++ ? "\n" : "", at.file, at.line, what);
        if (count == 1) error_append(err, "; mend the GLSL on this line or just before it");
        last = at;
    }
    if (!count) error_write(err, (place){shader->file, 1}, "the shader does not build: %s", log);
    regfree(&pattern);
    arena_free(&scratch);
}

#include "tool/web_translate.h"

#include "load/command.h"
#include "load/words.h"
#include <stdlib.h>
#include <unistd.h>

// SPIRV-Cross keeps a uniform's initial value, which ES forbids. Nothing sets such a uniform, or it
// would have been a parameter, so it becomes a plain variable.
static const char *mended(const char *line) {
    if (strcmp(line, "precision mediump float;") == 0) return "precision highp float;";
    bool has_value = strstr(line, "uniform ") == line && strchr(line, '=');
    return has_value ? line + strlen("uniform ") : line;
}

static const glsl_shader *shader_from(arena *memory, const glsl_shader *desktop,
                                      const char *output) {
    glsl_shader *made = arena_copy(memory, desktop, sizeof *made);
    made->lines.items = NULL;
    made->lines.count = made->lines.capacity = 0;
    LIST(char) text = {0};
    char *rest = arena_format(memory, "%s", output);
    for (const char *line = line_next(&rest); line; line = line_next(&rest)) {
        for (line = mended(line); *line; line++) *LIST_PUSH(memory, text) = *line;
        *LIST_PUSH(memory, text) = '\n';
        *LIST_PUSH(memory, made->lines) = (place){desktop->file, 0};
    }
    *LIST_PUSH(memory, text) = '\0';
    made->source.text = text.items;
    return made;
}

static bool translate_by_way_of(const char *spirv, arena *memory, const glsl_shader *desktop,
                                const glsl_shader **translated, error *err) {
    error refusal;
    command compile = {memory, .if_missing = "install the package glslang-tools"};
    command_add(&compile,
                "glslangValidator --stdin -S frag -G --auto-map-locations --auto-map-bindings -o");
    command_add_word(&compile, spirv);
    if (!command_start(&compile, NULL, err)) return false;
    command_feed(&compile, desktop->source.text, strlen(desktop->source.text));
    if (!command_finish(&compile, &refusal)) return true;

    command cross = {memory, .if_missing = "install the package spirv-cross"};
    command_add(&cross, "spirv-cross --es --version 300 --remove-unused-variables");
    command_add_word(&cross, spirv);
    if (!command_start(&cross, NULL, err)) return false;
    if (command_finish(&cross, &refusal)) *translated = shader_from(memory, desktop, cross.said);
    return true;
}

bool web_translate(arena *memory, const glsl_shader *desktop, const glsl_shader **translated,
                   error *err) {
    *translated = NULL;
    const char *folder = command_temporary_folder();
    char *spirv = arena_format(memory, "%s/orrery-spirv-XXXXXX", folder);
    int file = mkstemp(spirv);
    if (file < 0)
        return FAIL(err, "there is nowhere to translate a shader; make %s writable", folder);
    close(file);
    bool ok = translate_by_way_of(spirv, memory, desktop, translated, err);
    unlink(spirv);
    return ok;
}

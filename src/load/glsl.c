#include "load/glsl.h"

#include "load/file.h"
#include "load/folders.h"
#include "load/glsl_limits.h"
#include "load/glsl_param.h"
#include "load/words.h"
#include <ctype.h>
#include <string.h>

enum { MAX_DEPTH = 32, MAX_LINES = 200000, MAX_INCLUDES = 10000, MAX_PARAMS = 256 };

#define USE_ONCE "put #pragma once in the files that it includes"

typedef struct {
    arena *memory;
    const char *folder;
    const char *own_root, *built_in_root; // Real paths, each with a slash at its end.
    glsl_shader *shader;
    LIST(char) text;
    LIST(param_desc) params;
    name_list parts, once;
    const char *open[MAX_DEPTH]; // The real paths of the files being read, outermost first.
    int depth, includes;
    size_t bytes_read;
    const glsl_foreign *foreign; // While its own text is being read.
    error *err;
} flattener;

static bool add_file(flattener *f, const char *path, const char *real, place included_at);

static void emit(flattener *f, const char *line, place at) {
    for (; *line; line++) *LIST_PUSH(f->memory, f->text) = *line;
    *LIST_PUSH(f->memory, f->text) = '\n';
    *LIST_PUSH(f->memory, f->shader->lines) = at;
}

static const char *skip_spaces(const char *text) { return text + strspn(text, " \t"); }

// What follows `keyword`, if the text begins with that word.
static const char *after_word(const char *text, const char *keyword) {
    text = skip_spaces(text);
    size_t length = strlen(keyword);
    if (strncmp(text, keyword, length) != 0) return NULL;
    return isalnum((unsigned char)text[length]) || text[length] == '_' ? NULL
                                                                       : skip_spaces(text + length);
}

// Blanks the line's block comments, cuts off its line comment, and returns the latter.
static const char *strip_comments(char *line, bool *in_block) {
    bool quoted = false;
    for (char *c = line; *c; c++) {
        if (*in_block) {
            *in_block = c[0] != '*' || c[1] != '/';
            if (!*in_block) *c++ = ' ';
            *c = ' ';
        } else if (quoted && c[0] == '\\' && c[1]) {
            c++;
        } else if (*c == '"') {
            quoted = !quoted;
        } else if (!quoted && c[0] == '/' && c[1] == '/') {
            *c = '\0';
            return c + 2;
        } else if (!quoted && c[0] == '/' && c[1] == '*') {
            *in_block = true;
            *c++ = ' ';
            *c = ' ';
        }
    }
    return "";
}

static const char *root_of(arena *memory, const char *folder) {
    const char *real = path_real(memory, folder);
    return real ? path_join(memory, real, "") : NULL;
}

static bool is_under(const char *real, const char *root) {
    return real && root && strncmp(real, root, strlen(root)) == 0;
}

// A file of that name in another folder, by the path that would find it. NULL if there is none.
static const char *namesake(const flattener *f, const char *name) {
    const char *roots[] = {f->folder, orrery_data.shaders};
    for (int i = 0; i < COUNT_OF(roots); i++) {
        name_list files = folder_tree(f->memory, roots[i]);
        for (int k = 0; k < files.count; k++)
            if (strcmp(path_name(files.items[k]), path_name(name)) == 0)
                return files.items[k] + strlen(path_join(f->memory, roots[i], ""));
    }
    return NULL;
}

static bool add_by_name(flattener *f, const char *name, const char *beside, place at) {
    const char *folders[] = {beside, f->folder, orrery_data.shaders};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        const char *path = folders[i] ? path_join(f->memory, folders[i], name) : NULL;
        if (!path || !file_exists(path)) continue;
        const char *real = path_real(f->memory, path);
        if (!is_under(real, f->own_root) && !is_under(real, f->built_in_root))
            return FAIL_AT(f->err, at, "\"%s\" is outside the production's folder; copy it in",
                           name);
        return add_file(f, path, real, at);
    }
    const char *meant = namesake(f, name);
    if (meant) return FAIL_AT(f->err, at, "no file \"%s\"; did you mean \"%s\"?", name, meant);
    return FAIL_AT(f->err, at,
                   "no file \"%s\"; put it in the production's folder, or mend the name", name);
}

static bool is_once(const flattener *f, const char *real) {
    for (int i = 0; i < f->once.count; i++)
        if (strcmp(f->once.items[i], real) == 0) return true;
    return false;
}

static void mark_once(flattener *f) {
    const char *real = f->open[f->depth - 1];
    if (!is_once(f, real)) *LIST_PUSH(f->memory, f->once) = real;
}

static bool add_directive(flattener *f, const char *line, place at) {
    const char *directive = skip_spaces(line) + 1, *pragma = after_word(directive, "pragma");
    const char *name = after_word(directive, "include");
    const char *part = pragma ? after_word(pragma, "part") : NULL;
    if (name) {
        size_t length = *name == '"' ? strcspn(++name, "\"") : 0;
        if (!length || !name[length])
            return FAIL_AT(f->err, at,
                           "this include names no file; write #include \"lib/noise.glsl\"");
        if (++f->includes > MAX_INCLUDES)
            return FAIL_AT(f->err, at, "the shader is over the limit of %d includes; " USE_ONCE,
                           MAX_INCLUDES);
        return add_by_name(f, arena_string(f->memory, name, length),
                           path_folder(f->memory, at.file), at);
    }
    if (f->foreign && after_word(directive, "version")) return true;
    // After a head it would be out of place, and all of WebGL's extensions are in the core.
    if (f->foreign && f->foreign->head && after_word(directive, "extension")) return true;
    if (after_word(directive, "version"))
        return FAIL_AT(f->err, at, "Orrery writes the #version line itself; remove this one");
    if (part)
        *LIST_PUSH(f->memory, f->parts) = arena_string(f->memory, part, strcspn(part, " \t"));
    else if (pragma && after_word(pragma, "once"))
        mark_once(f);
    else if (!after_word(directive, "line"))
        emit(f, line, at); // #line would upset the map.
    return true;
}

// A foreign shader lacks the prelude, and with it the types of parameter that GLSL has not.
static const char *without_prelude(arena *memory, const param_desc *param, const char *plain) {
    const char *rest = strchr(plain + strlen("uniform "), ' ');
    if (param->type == PARAM_NOTES)
        return arena_format(memory, "uniform struct { float since, until; int count; }%s", rest);
    bool is_texture = param->type == PARAM_TEXT || param->type == PARAM_IMAGE;
    return is_texture ? arena_format(memory, "uniform sampler2D%s", rest) : plain;
}

// `statement` follows the word `uniform`, and has an initial value.
static bool add_param(flattener *f, const char *statement, const char *comment, place at) {
    if (f->params.count == MAX_PARAMS)
        return FAIL_AT(f->err, at, "the shader is over the limit of %d parameters; make some const",
                       MAX_PARAMS);
    param_desc *param = LIST_PUSH(f->memory, f->params);
    const char *plain = glsl_param_parse(f->memory, statement, comment, at, param, f->err);
    if (f->foreign && plain) {
        plain = without_prelude(f->memory, param, plain);
    } else if (f->foreign && *skip_spaces(comment) != '[') {
        f->params.count--; // Its author meant no parameter, and the driver may take it as it is.
        plain = arena_format(f->memory, "uniform %s", statement);
    }
    if (plain) emit(f, plain, at);
    return plain != NULL;
}

static void note_plain_uniform(flattener *f, const char *statement, place at) {
    if (f->shader->plain_uniform || is_under(f->open[f->depth - 1], f->built_in_root)) return;
    f->shader->plain_uniform = arena_string(f->memory, statement, strcspn(statement, ";"));
    f->shader->plain_uniform_at = at;
}

static bool add_lines(flattener *f, char *text, const char *path) {
    enum { MAX_STATEMENT_LINES = 256, MAX_STATEMENT_BYTES = 32768 };
    bool in_block = false, ok = true;
    place at = {path, 0};
    for (char *line = line_next(&text); line && ok; line = line_next(&text)) {
        at.line++;
        const char *comment = strip_comments(line, &in_block);
        const char *uniform = after_word(line, "uniform");
        if (f->shader->lines.count > MAX_LINES) {
            ok = FAIL_AT(f->err, at,
                         "the shader is over the limit of %d lines; shorten it, or " USE_ONCE,
                         MAX_LINES);
        } else if (*skip_spaces(line) == '#') {
            ok = add_directive(f, line, at);
        } else if (uniform && uniform[strcspn(uniform, "=;")] == '=') {
            place start = at;
            while (!glsl_param_is_whole(uniform) && at.line - start.line < MAX_STATEMENT_LINES &&
                   strlen(uniform) < MAX_STATEMENT_BYTES) {
                char *more = line_next(&text);
                if (!more) break;
                at.line++;
                const char *later = strip_comments(more, &in_block);
                comment = *comment ? comment : later;
                uniform = arena_format(f->memory, "%s %s", uniform, more);
            }
            ok = add_param(f, uniform, comment, start);
        } else {
            if (uniform) note_plain_uniform(f, uniform, at);
            emit(f, line, at);
        }
    }
    return ok && (!in_block || FAIL_AT(f->err, at, "a /* comment is never closed; end it with */"));
}

static bool add_file(flattener *f, const char *path, const char *real, place included_at) {
    for (int i = 0; i < f->depth; i++) {
        if (strcmp(f->open[i], real) != 0) continue;
        error_write(f->err, included_at, "the includes form a cycle (");
        for (; i < f->depth; i++) error_append(f->err, "%s > ", path_name(f->open[i]));
        error_append(f->err, "%s); move what they share into another file", path_name(real));
        return false;
    }
    if (is_once(f, real)) return true;
    if (f->depth == MAX_DEPTH)
        return FAIL_AT(f->err, included_at,
                       "includes nest deeper than the limit of %d; flatten them", MAX_DEPTH);

    char *text = file_read_text(f->memory, path, GLSL_MOST_FILE_BYTES, f->err);
    if (!text) return false;
    if ((f->bytes_read += strlen(text)) > GLSL_MOST_FILE_BYTES)
        return FAIL_AT(
            f->err, included_at,
            "with \"%s\", the shader is over the limit of %d MiB; shorten it, or " USE_ONCE,
            path_name(path), GLSL_MOST_FILE_BYTES / MEBIBYTE);
    if (!f->depth && !f->shader->file) f->shader->file = path;
    f->open[f->depth++] = real;
    emit(f, "", (place){path, 1}); // So that even an empty file counts toward the limit.
    bool ok = add_lines(f, text, path);
    f->depth--;
    return ok;
}

static bool add_built_in(flattener *f, const char *name) {
    return add_by_name(f, path_join(f->memory, orrery_data.shaders, name), NULL, (place){0});
}

// An error in our main can only come from the author's file: an open brace, or a wrong signature.
static bool add_tail(flattener *f, const char *name) {
    glsl_shader *shader = f->shader;
    int first = shader->lines.count;
    bool ok = add_built_in(f, name);
    for (int i = first; i < shader->lines.count; i++)
        shader->lines.items[i] = shader->lines.items[first - 1];
    return ok;
}

// Whether `type function (` stands anywhere, for a type that an entry point may have.
static bool defines(flattener *f, const char *function) {
    static const char *const types[] = {"void", "vec3", "vec4", "Wire", "Flock"};
    *LIST_PUSH(f->memory, f->text) = '\0';
    f->text.count--;
    for (const char *name = f->text.items; (name = strstr(name + 1, function));) {
        const char *after = name + strlen(function), *before = name;
        while (isspace((unsigned char)before[-1])) before--; // The #version line stops it.
        if (before == name || after[strspn(after, " \t\n\v\f")] != '(') continue;
        for (int i = 0; i < COUNT_OF(types); i++)
            if (strncmp(before - strlen(types[i]), types[i], strlen(types[i])) == 0) return true;
    }
    return false;
}

static bool add_main(flattener *f, const char *function, const char *signature) {
    glsl_shader *shader = f->shader;
    if (!defines(f, function))
        return FAIL_AT(f->err, ((place){shader->file, 1}),
                       "the shader has no entry point \"%s\"; define %s", function, signature);
    return add_tail(f, arena_format(f->memory, "wrap/%s_main.glsl", function));
}

static flattener flattener_for(arena *memory, const char *folder, error *err) {
    return (flattener){.memory = memory,
                       .folder = folder,
                       .own_root = root_of(memory, folder),
                       .built_in_root = root_of(memory, orrery_data.shaders),
                       .shader = ARENA_NEW(memory, glsl_shader, 1),
                       .err = err};
}

static glsl_shader *finish(flattener *f, bool is_grid) {
    *LIST_PUSH(f->memory, f->text) = '\0';
    f->shader->source = (shader_source){f->text.items,  f->params.items, f->params.count,
                                        f->parts.items, f->parts.count,  is_grid};
    return f->shader;
}

// Of the text from `start` on. Only a foreign shader is mended, line for line.
static bool check_and_mend(flattener *f, int start, int first_line) {
    arena scratch = {0};
    const char *text =
        arena_string(&scratch, f->text.items + start, (size_t)(f->text.count - start));
    glsl_tokens tokens = glsl_tokenize(&scratch, text);
    int line = 0;
    const char *excess = glsl_excess(&tokens, &line);
    if (!excess && f->foreign) {
        f->foreign->mend(&tokens);
        f->text.count = start;
        for (text = glsl_join(&scratch, &tokens); *text; text++)
            *LIST_PUSH(f->memory, f->text) = *text;
    }
    arena_free(&scratch);
    return !excess ||
           FAIL_AT(f->err, f->shader->lines.items[first_line + line], "%s; simplify it", excess);
}

// A function of a shader scene that is run in place of `scene`.
typedef struct {
    const char *function, *signature;
} side_entry;

// Takes it off the end of the path. NULL if none is named there.
static const side_entry *side_entry_of(arena *memory, const char **path) {
    static const side_entry entries[] = {
        {"wire", "Wire wire(int index)"},
        {"wire_light", "vec3 wire_light(vec3 point, vec3 normal)"},
        {"flock", "Flock flock()"},
        {"bird_light", "vec3 bird_light(vec3 point, vec3 normal)"},
    };
    const char *colon = strrchr(*path, ':');
    for (int i = 0; colon && i < COUNT_OF(entries); i++) {
        if (strcmp(colon + 1, entries[i].function) != 0) continue;
        *path = arena_string(memory, *path, (size_t)(colon - *path));
        return &entries[i];
    }
    return NULL;
}

glsl_shader *glsl_load(arena *memory, const char *folder, const char *path, glsl_dialect dialect,
                       error *err) {
    flattener f = flattener_for(memory, folder, err);
    const side_entry *side = side_entry_of(memory, &path);
    bool grid = path_has_extension(path, ".grid"), vertex = path_has_extension(path, ".vert");
    bool transition = strncmp(path, "transitions/", strlen("transitions/")) == 0;

    emit(&f, dialect == GLSL_450 ? "#version 450 core" : "#version 300 es", (place){path, 1});
    bool ok = add_built_in(&f, "wrap/prelude.glsl") &&
              (grid || vertex || add_built_in(&f, "wrap/fragment_head.glsl")) &&
              (!transition || add_built_in(&f, "wrap/transition_head.glsl"));
    f.shader->file = NULL;
    if (!ok || !add_by_name(&f, path, NULL, (place){folder, 0})) return NULL;

    if (side)
        ok = add_main(&f, side->function, side->signature);
    else if (grid)
        ok = add_main(&f, "grid", "vec4 grid(vec3 uvw)");
    else if (transition)
        ok = add_main(&f, "transition", "vec3 transition(vec2 pixel)");
    else if (!vertex && !defines(&f, "main"))
        ok = add_main(&f, "scene", "vec3 scene(vec2 pixel)");
    return ok && check_and_mend(&f, 0, 0) ? finish(&f, grid) : NULL;
}

static bool add_piece(flattener *f, glsl_piece piece) {
    if (!piece.text) return true;
    char *text = arena_format(f->memory, "%s", piece.text);
    int unclosed = glsl_tidy(text, true);
    if (unclosed)
        return FAIL_AT(f->err, ((place){piece.file, unclosed}),
                       "a /* comment is never closed; end it with */");
    f->open[f->depth++] = piece.file;
    bool ok = add_lines(f, text, piece.file);
    f->depth--;
    return ok;
}

// The pieces' texts may not outlast the call.
static const glsl_foreign *kept(arena *memory, glsl_foreign foreign) {
    if (foreign.common.text) foreign.common.text = arena_format(memory, "%s", foreign.common.text);
    if (foreign.code.text) foreign.code.text = arena_format(memory, "%s", foreign.code.text);
    return arena_copy(memory, &foreign, sizeof foreign);
}

glsl_shader *glsl_load_foreign(arena *memory, const char *folder, const glsl_foreign *foreign,
                               error *err) {
    flattener f = flattener_for(memory, folder, err);
    glsl_shader *shader = f.shader;
    shader->file = foreign->code.file;
    shader->foreign = kept(memory, *foreign);
    emit(&f, "#version 450 core", (place){shader->file, 1});
    emit(&f, "#define " GLSL_NOTHING, (place){shader->file, 1});
    if (!add_piece(&f, (glsl_piece){shader->file, foreign->settings}) ||
        (foreign->head && !add_built_in(&f, foreign->head)))
        return NULL;
    f.foreign = foreign;
    int start = f.text.count, first_line = shader->lines.count;
    bool ok = add_piece(&f, foreign->common) && add_piece(&f, foreign->code) &&
              check_and_mend(&f, start, first_line) &&
              (!foreign->tail || add_tail(&f, foreign->tail));
    shader->plain_uniform = NULL; // The engine gives it a value, or it stays zero.
    return ok ? finish(&f, false) : NULL;
}

// Takes the place of an import's first line, with two.
#define WEB_HEAD                                                                                   \
    "#version 300 es\n"                                                                            \
    "precision highp float; precision highp int; precision highp sampler2D; "                      \
    "precision highp sampler3D; precision highp samplerCube;"

const glsl_shader *glsl_foreign_as_es(arena *memory, const glsl_shader *shader) {
    glsl_shader *copy = arena_copy(memory, shader, sizeof *copy);
    copy->source.text = arena_format(memory, WEB_HEAD "%s", strchr(copy->source.text, '\n'));
    copy->lines.capacity = ++copy->lines.count;
    copy->lines.items = ARENA_NEW(memory, place, copy->lines.count);
    for (int i = 0; i < copy->lines.count; i++)
        copy->lines.items[i] = shader->lines.items[max_int(i - 1, 0)];
    return copy;
}

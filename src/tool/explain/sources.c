// Which files make a scene, and their text as it was written.
#include "tool/explain/book.h"

#include "load/file.h"
#include "load/native.h"
#include "load/words.h"
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool has_tail(const char *path, const char *tail) {
    size_t length = strlen(path), wanted = strlen(tail);
    return length > wanted && path[length - wanted - 1] == '/' &&
           strcmp(path + length - wanted, tail) == 0;
}

const char *source_name(const source_file *file) { return strchr(file->path + 1, '/') + 1; }

// Without any . or .. in it. Links are not followed, since includes name files as they stand.
const char *source_path(book *b, const char *file) {
    const char *own = path_join(b->memory, b->opened->folder, "");
    const char *real = path_join(b->memory, path_real(b->memory, b->opened->folder), "");
    bool built_in = starts_with(file, data_path(b->memory, "shaders/"));
    const char *path = built_in                  ? data_path(b->memory, "")
                       : starts_with(file, real) ? real
                       : starts_with(file, own)  ? own
                                                 : "";
    char *rest = arena_format(b->memory, "%s", file + strlen(path));
    path = built_in ? SOURCES_ORRERY : SOURCES_OWN;
    for (const char *step = strsep(&rest, "/"); step; step = strsep(&rest, "/"))
        if (strcmp(step, "..") == 0)
            path = path_folder(b->memory, path);
        else if (*step && strcmp(step, ".") != 0)
            path = path_join(b->memory, path, step);
    return path;
}

// The first sentence of the comment that opens the file.
static const char *opening_of(arena *memory, const char *text) {
    char *rest = arena_string(memory, text, strnlen(text, 1000)), *words = "";
    for (char *line = line_next(&rest); line && starts_with(line, "// "); line = line_next(&rest))
        words = arena_format(memory, "%s%s", words, line + (*words ? 2 : 3));
    char *stop = strstr(words, ". ");
    if (stop) stop[1] = '\0';
    return words;
}

static source_file *find_path(const book *b, const char *path) {
    for (int i = 0; i < b->sources.count; i++)
        if (strcmp(b->sources.items[i]->path, path) == 0) return b->sources.items[i];
    return NULL;
}

static const source_file *add_text(book *b, const char *path, const char *text, bool is_shader) {
    source_file *added = ARENA_NEW(b->memory, source_file, 1);
    *added = (source_file){path, text, opening_of(b->memory, text), is_shader};
    return *LIST_PUSH(b->memory, b->sources) = added;
}

static const source_file *add_file(book *b, const char *file, bool is_shader, error *err) {
    const char *path = source_path(b, file);
    if (find_path(b, path)) return find_path(b, path);
    const char *text = file_read_text(b->memory, file, GLSL_MOST_FILE_BYTES, err);
    return text ? add_text(b, path, text, is_shader) : NULL;
}

static bool is_listed(const chapter *c, const source_file *file) {
    for (int i = 0; i < c->sources.count; i++)
        if (c->sources.items[i] == file) return true;
    return false;
}

static bool list(book *b, chapter *c, const source_file *file) {
    if (file && !is_listed(c, file)) *LIST_PUSH(b->memory, c->sources) = file;
    return file != NULL;
}

// ---- Shaders ----

// A pass of a Shadertoy export is no file of its own, but is shown as one.
static void gather_piece(book *b, chapter *c, glsl_piece piece) {
    const char *path = piece.text ? source_path(b, piece.file) : NULL;
    if (path)
        list(b, c, find_path(b, path) ? find_path(b, path) : add_text(b, path, piece.text, true));
}

static bool gather_shader(book *b, chapter *c, const glsl_shader *shader, error *err) {
    if (shader->foreign) {
        gather_piece(b, c, shader->foreign->common);
        gather_piece(b, c, shader->foreign->code);
    }
    const char *last = NULL;
    for (int i = 1; i < shader->lines.count; i++) { // The first is the version.
        const char *file = shader->lines.items[i].file;
        if (file == last || starts_with(file, data_path(b->memory, "shaders/wrap/")) ||
            !file_exists(file))
            continue;
        if (!list(b, c, add_file(b, last = file, true, err))) return false;
    }
    return true;
}

static bool gather_module(book *b, chapter *c, const module *owner, error *err) {
    bool ok = true;
    for (int i = 0; i < 2 * owner->programs.count && ok; i++)
        ok = gather_shader(b, c, (const glsl_shader *)owner->programs.items[i / 2].shaders[i % 2],
                           err);
    for (int i = 0; i < owner->programs.count && owner->graph; i++) {
        const program_source *program = &owner->programs.items[i];
        const glsl_shader *shader = (const glsl_shader *)program->shaders[1];
        if (shader->foreign)
            *LIST_PUSH(b->memory, c->imports) = (project_shader){program->paths[1], shader};
    }
    for (int i = 0; i < owner->parts.count && ok; i++)
        ok = gather_module(b, c, owner->parts.items[i], err);
    return ok;
}

// ---- C ----

typedef struct {
    const char *file, *path, *text;
    bool used;
} c_file;

static bool includes(arena *memory, const c_file *user, const c_file *header) {
    const char *beside =
        path_join(memory, path_folder(memory, user->path), path_name(header->path));
    const char *name = strcmp(beside, header->path) == 0 ? path_name(beside) : NULL;
    return strstr(user->text,
                  arena_format(memory, "#include \"%s\"", header->path + strlen(SOURCES_OWN))) ||
           (name && strstr(user->text, arena_format(memory, "#include \"%s\"", name)));
}

static bool is_header_of(const c_file *header, const c_file *body) {
    size_t length = strlen(body->path);
    return path_has_extension(header->path, ".h") && path_has_extension(body->path, ".c") &&
           strlen(header->path) == length && strncmp(header->path, body->path, length - 1) == 0;
}

// A file is used if one that is used includes it, or if it is the body of a header that is used.
// A body with no header of its own belongs to the first that it includes.
static bool is_used_by(arena *memory, const c_file *files, int count, int wanted, int user) {
    const c_file *file = &files[wanted];
    if (includes(memory, &files[user], file) || is_header_of(&files[user], file)) return true;
    if (!path_has_extension(file->path, ".c") || starts_with(file->path, SOURCES_OWN "scenes/") ||
        strcmp(file->path, SOURCES_OWN "song.c") == 0)
        return false;
    for (int i = 0; i < count; i++)
        if (is_header_of(&files[i], file)) return false;
    const char *first = strstr(file->text, "#include \"");
    c_file opening = {.path = file->path,
                      .text = first ? arena_string(memory, first, strcspn(first, "\n")) : ""};
    return includes(memory, &opening, &files[user]);
}

static bool gather_c(book *b, chapter *c, arena *scratch, error *err) {
    const char *folder = path_real(scratch, b->opened->folder);
    const char *home = arena_format(scratch, SOURCES_OWN "scenes/%s/", c->scene->source.name);
    name_list names = native_sources(scratch, folder);
    c_file *files = ARENA_NEW(scratch, c_file, names.count);
    LIST(int) queue = {0};
    for (int i = 0; i < names.count; i++) {
        const char *file = names.items[i], *path = source_path(b, file);
        bool is_inside = path_is_inside(scratch, file, folder);
        files[i] = (c_file){file, is_inside ? path : "", "", is_inside && starts_with(path, home)};
        if (is_inside) files[i].text = file_read_text(scratch, file, GLSL_MOST_FILE_BYTES, err);
        if (!files[i].text) return false;
        if (files[i].used) *LIST_PUSH(scratch, queue) = i;
    }
    for (int next = 0; next < queue.count; next++) {
        int user = queue.items[next];
        if (!list(b, c, add_file(b, files[user].file, false, err))) return false;
        for (int i = 0; i < names.count; i++) {
            if (files[i].used || !*files[i].path) continue;
            files[i].used = is_used_by(scratch, files, names.count, i, user);
            if (files[i].used) *LIST_PUSH(scratch, queue) = i;
        }
    }
    return true;
}

bool sources_gather(book *b, chapter *c, error *err) {
    arena scratch = {0};
    bool in_c = c->scene->source.native && !c->scene->graph;
    bool ok = gather_module(b, c, c->scene, err) && (!in_c || gather_c(b, c, &scratch, err));
    arena_free(&scratch);
    // The rest are drawn on this page too, so the module needs them, but they are not the scene's.
    chapter others = {0};
    const production *show = &b->opened->show;
    ok = ok && gather_module(b, &others, show->scenes.items[c->host->scene], err);
    for (int i = 0; i < c->host->overlays.count && ok; i++)
        ok = gather_module(b, &others, show->scenes.items[c->host->overlays.items[i].scene], err);
    c->imports = others.imports;
    return ok;
}

bool sources_add_library(book *b, error *err) {
    name_list files = folder_tree(b->memory, orrery_data.shaders);
    for (int i = 0; i < files.count; i++)
        if (!add_file(b, files.items[i], true, err)) return false;
    return true;
}

// ---- Finding ----

static const source_file *add_engine_file(book *b, const char *name) {
    static const char *const folders[] = {"src", "include"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        name_list files = folder_tree(b->memory, data_path(b->memory, folders[i]));
        for (int k = 0; k < files.count; k++) {
            const char *path =
                path_join(b->memory, SOURCES_ORRERY, files.items[k] + strlen(orrery_data.root) + 1);
            error ignored;
            const char *text = has_tail(path, name)
                                   ? file_read_text(b->memory, files.items[k], MEBIBYTE, &ignored)
                                   : NULL;
            if (text) return add_text(b, path, text, false);
        }
    }
    return NULL;
}

const source_file *source_named(book *b, const chapter *c, const char *name) {
    const source_file *found = NULL;
    const char *home = c ? arena_format(b->memory, "/scenes/%s/", c->scene->source.name) : NULL;
    for (int i = 0; c && i < c->sources.count; i++)
        if (has_tail(c->sources.items[i]->path, name) &&
            (!found || strstr(c->sources.items[i]->path, home)))
            found = c->sources.items[i];
    for (int i = 0; i < b->sources.count && !found; i++) {
        const source_file *file = b->sources.items[i];
        if (has_tail(file->path, name) && starts_with(file->path, SOURCES_ORRERY)) found = file;
    }
    bool is_c = path_has_extension(name, ".c") || path_has_extension(name, ".h");
    return found || !is_c ? found : add_engine_file(b, name);
}

// A label that is not a file's name, such as post/bloom, is taken to be the start of one.
const source_file *source_of_pass(book *b, const chapter *c, const char *label) {
    const source_file *found = source_named(b, c, label);
    for (int i = 0; i < c->imports.count; i++)
        if (strcmp(c->imports.items[i].path, label) == 0)
            return find_path(b, source_path(b, c->imports.items[i].shader->file));
    const module *post = b->opened->show.post;
    for (int i = 0; i < post->programs.count && !found; i++)
        if (starts_with(post->programs.items[i].label, label))
            found = source_named(b, NULL, post->programs.items[i].label);
    return found;
}

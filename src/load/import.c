#include "load/import_parts.h"

#include "base/fingerprint.h"

glsl_tokens import_tokens(arena *scratch, const char *text) {
    char *copy = arena_format(scratch, "%s", text);
    glsl_tidy(copy, false);
    return glsl_tokenize(scratch, copy);
}

static import_kind kind_of_text(arena *scratch, const char *text) {
    if (!strstr(text, "mainImage") && !strstr(text, "version")) return IMPORT_NONE;
    glsl_tokens tokens = import_tokens(scratch, text);
    bool whole = glsl_find(&tokens, "# version") >= 0 && glsl_find(&tokens, "void main (") >= 0;
    if (whole) return IMPORT_BONZOMATIC;
    return glsl_word_of(&tokens, "mainImage")->uses ? IMPORT_PASTED : IMPORT_NONE;
}

import_kind import_kind_of(const char *folder, const char *path) {
    if (path_has_extension(path, ".json")) return IMPORT_EXPORTED;
    arena scratch = {0};
    error ignored;
    const char *file = folder_file(&scratch, folder, path, "", (place){0}, &ignored);
    const char *text = file ? file_read_text(&scratch, file, GLSL_MOST_FILE_BYTES, &ignored) : NULL;
    import_kind kind = text ? kind_of_text(&scratch, text) : IMPORT_NONE;
    arena_free(&scratch);
    return kind;
}

static bool mentions(const char *text, const char *word) {
    if (!strstr(text, word)) return false;
    arena scratch = {0};
    glsl_tokens tokens = import_tokens(&scratch, text);
    bool found = glsl_word_of(&tokens, word)->uses > 0;
    arena_free(&scratch);
    return found;
}

graph_pass *import_add_pass(import *in, pass_graph *graph, const char *name,
                            const glsl_foreign *code, error *err) {
    const glsl_shader *shader = glsl_load_foreign(in->memory, in->folder, code, err);
    if (!shader) return NULL;
    graph_pass *pass = &graph->passes[graph->pass_count++];
    pass->shader = arena_format(in->memory, "%s:%s", in->path, name);
    pass->discards = mentions(shader->source.text, "discard");
    pass->format = GFX_RGB8;
    *LIST_PUSH(in->memory, in->shaders) = (import_shader){pass->shader, shader};
    graph->fingerprint = fingerprint_text(graph->fingerprint, shader->source.text);
    return pass;
}

// The shaders and the media are in it already.
static void fingerprint_wiring(pass_graph *graph) {
    for (int i = 0; i < graph->pass_count; i++) {
        for (int k = 0; k < graph->passes[i].feeds.count; k++) {
            const graph_feed *feed = &graph->passes[i].feeds.items[k];
            const double facts[] = {
                i,          feed->kind, feed->index, feed->sampling.filter, feed->sampling.repeat,
                feed->plays};
            graph->fingerprint = fingerprint_numbers(graph->fingerprint, facts, COUNT_OF(facts));
            graph->fingerprint = fingerprint_text(graph->fingerprint, feed->uniform);
        }
    }
}

import *import_load(arena *memory, const char *folder, const char *path, import_kind kind,
                    error *err){import *in = ARENA_NEW(memory, import, 1);
*in = (import){.memory = memory, .folder = folder, .path = path};
in->file = folder_file(memory, folder, path, "the shader", (place){folder, 0}, err);
if (!in->file) return NULL;
bool ok = false;
if (kind == IMPORT_EXPORTED) {
    ok = shadertoy_read_export(in, err);
} else {
    const char *text = file_read_text(memory, in->file, IMPORT_MOST_CODE_BYTES, err);
    ok = text && (kind == IMPORT_PASTED ? shadertoy_read_pasted : bonzomatic_read)(in, text, err);
}
fingerprint_wiring(&in->picture);
return ok ? in : NULL;
}

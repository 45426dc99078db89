#include "tool/check/webgl_rules.h"

#include "load/words.h"
#include <stdlib.h>

// Most browsers have no more than these, whatever the GPU.
enum { MOST_TEXTURES = 16, MOST_UNIFORMS = 1024 };

static place place_of(const glsl_shader *shader, long line) {
    bool known = line >= 1 && line <= shader->lines.count;
    return known ? shader->lines.items[line - 1] : (place){shader->file, 0};
}

// A node of the tree is a line such as `0:12   Comma ( temp void)`.
static const char *breach_in_node(const char *node) {
    const char *choice = strstr(node, "  Test condition and select ("),
               *comma = strstr(node, "  Comma (");
    if (choice && (strstr(choice, "structure{") || strstr(choice, " array of ")))
        return "?: chooses between structs or arrays, where WebGL needs an if";
    if (comma && (strstr(comma, " void)") || strstr(comma, " array of ")))
        return "a comma joins void calls or arrays, where WebGL needs two statements";
    return NULL;
}

static glsl_complaint breach_in_tree(const glsl_shader *shader, char *tree) {
    for (char *node = line_next(&tree); node; node = line_next(&tree)) {
        const char *what = strncmp(node, "0:", 2) == 0 ? breach_in_node(node) : NULL;
        if (what) return (glsl_complaint){place_of(shader, strtol(node + 2, NULL, 10)), what};
    }
    return (glsl_complaint){0};
}

static bool is_reserved(const glsl_token *token) {
    const char *name = token->word->text;
    return token->word->is_name && !token->word->is_macro && !token->in_directive && !token->dead &&
           !token_is_in(token, " __LINE__ __FILE__ __VERSION__ ") &&
           (strstr(name, "__") || strstr(name, "webgl_") == name + (*name == '_'));
}

static glsl_complaint breach_in_names(arena *memory, const glsl_shader *shader,
                                      const glsl_tokens *tokens) {
    for (const glsl_token *token = tokens->all.items; token < tokens->all.items + tokens->all.count;
         token++)
        if (is_reserved(token))
            return (glsl_complaint){
                place_of(shader, token->line + 1),
                arena_format(memory, "WebGL reserves names with __ or webgl_, such as %s",
                             token->word->text)};
    return (glsl_complaint){0};
}

// OpenGL numbers the types of ES 3.00's samplers in these runs.
static bool is_sampler(long type) {
    return (type >= 0x8B5E && type <= 0x8B62) || (type >= 0x8DC1 && type <= 0x8DC5) ||
           (type >= 0x8DCA && type <= 0x8DD7);
}

// Where the uniform of a line such as `noise[0]: offset -1, type 8b5e, size 1` is declared.
static place declaration_of(arena *memory, const glsl_shader *shader, glsl_tokens *tokens,
                            const char *line) {
    int first = glsl_find(tokens, arena_string(memory, line, strcspn(line, ".[:")));
    return place_of(shader, first < 0 ? 0 : glsl_token_at(tokens, first)->line + 1);
}

static glsl_complaint breach_in_uniforms(arena *memory, const glsl_shader *shader,
                                         glsl_tokens *tokens, char *list) {
    long textures = 0, others = 0;
    for (char *line = line_next(&list); line && !strstr(line, " block reflection:");
         line = line_next(&list)) {
        const char *type = strstr(line, ", type "), *size = strstr(line, ", size ");
        if (!type || !size) continue;
        bool is_texture = is_sampler(strtol(type + strlen(", type "), NULL, 16));
        *(is_texture ? &textures : &others) += strtol(size + strlen(", size "), NULL, 10);
        if (textures > MOST_TEXTURES || others > MOST_UNIFORMS)
            return (glsl_complaint){declaration_of(memory, shader, tokens, line),
                                    arena_format(memory,
                                                 "with this, the shader reads more than %d %s",
                                                 is_texture ? MOST_TEXTURES : MOST_UNIFORMS,
                                                 is_texture ? "textures" : "uniforms")};
    }
    return (glsl_complaint){0};
}

glsl_complaint_list webgl_breaches(arena *memory, const glsl_shader *shader, const char *listing) {
    arena scratch = {0};
    char *text = arena_format(&scratch, "%s", shader->source.text);
    glsl_tidy(text, false);
    glsl_tokens tokens = glsl_tokenize(&scratch, text);
    const char *uniforms = strstr(listing, "\nUniform reflection:");

    glsl_complaint first = breach_in_tree(shader, arena_format(&scratch, "%s", listing));
    if (!first.what) first = breach_in_names(memory, shader, &tokens);
    if (!first.what && uniforms)
        first = breach_in_uniforms(memory, shader, &tokens, arena_format(&scratch, "%s", uniforms));
    arena_free(&scratch);
    glsl_complaint_list found = {0};
    if (first.what) *LIST_PUSH(memory, found) = first;
    return found;
}

// All that is done to the code of each kind of import.
#include "load/glsl_mend.h"

#include "load/folders.h"

static void mend_shadertoy(glsl_tokens *tokens) {
    glsl_zero_variables(tokens);
    glsl_rename_for_450(tokens);
    glsl_rename_for_shadertoy(tokens);
}

// Every channel is a picture, which shaders/import/any_channel.glsl lets it read by direction too.
static void mend_pasted(glsl_tokens *tokens) {
    static const char *const readers[] = {"texture", "textureLod", "textureGrad", "texelFetch"};
    mend_shadertoy(tokens);
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_word *word = tokens->all.items[i].word;
        if (word->spelling && name_find(readers, COUNT_OF(readers), word->spelling) >= 0)
            word->spelling = arena_format(tokens->memory, "orrery_%s", word->spelling);
    }
    glsl_word_of(tokens, "samplerCube")->spelling = "sampler2D";
    glsl_word_of(tokens, "sampler3D")->spelling = "sampler2D";
}

// Only in functions: outside them it may have to be a constant, which the built-in one alone is.
static void guard_smoothstep(glsl_tokens *tokens) {
    const glsl_word *word = glsl_word_of(tokens, "smoothstep");
    if (word->declared || word->is_macro) return;
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_token *token = &tokens->all.items[i];
        if (token->word == word && token->braces > 0) token->spelling = "orrery_smoothstep";
    }
}

static void mend_bonzomatic(glsl_tokens *tokens) {
    glsl_zero_variables(tokens);
    glsl_zero_output(tokens);
    glsl_rename_for_450(tokens);
    guard_smoothstep(tokens);
    glsl_word_of(tokens, "gl_FragColor")->spelling = "orrery_color";
    glsl_word_of(tokens, "varying")->spelling = "in";

    // Mesa matches a vertex output by its name or by its place, but not by whichever is asked for.
    int placed = glsl_find(tokens, "layout ( location = 0 ) in vec2");
    for (int i = placed; placed >= 0 && !token_is(glsl_token_at(tokens, i), "in"); i++)
        glsl_token_at(tokens, i)->spelling = "";
    if (placed >= 0) glsl_token_at(tokens, placed + 8)->word->spelling = "out_texcoord";
}

void (*const glsl_mends[MENDS])(glsl_tokens *tokens) = {mend_shadertoy, mend_pasted,
                                                        mend_bonzomatic};

// The words whose meaning differs between WebGL, older desktop GLSL and 4.50.
#include "load/glsl_mend.h"

// Free in WebGL or in GLSL 4.10, but a keyword or a built-in function in 4.50.
static const char taken[] =
    " active atomic_uint buffer centroid coherent common dmat2 dmat3 dmat4 dvec2 dvec3 dvec4 filter"
    " flat fma frexp image1D image2D image3D imageCube imageSize layout ldexp noise1 noise2 noise3"
    " noise4 noperspective packed partition patch precise readonly resource restrict row_major"
    " sample shared smooth subroutine superp writeonly barrier bitCount bitfieldExtract"
    " bitfieldInsert bitfieldReverse findLSB findMSB imulExtended packSnorm4x8 packUnorm4x8"
    " textureGather textureQueryLevels textureQueryLod uaddCarry umulExtended unpackSnorm4x8"
    " unpackUnorm4x8 usubBorrow ";

static const char *const old_names[][2] = {
    {" texture1D texture2D texture3D textureCube ", "texture"},
    {" texture1DLod texture2DLod texture3DLod textureCubeLod texture2DLodEXT textureCubeLodEXT ",
     "textureLod"},
    {" texture2DGrad texture2DGradEXT textureCubeGrad textureCubeGradEXT ", "textureGrad"},
    {" texture2DProj ", "textureProj"},
};

// Built-in functions that shaders like to overload.
static const char overloaded[] =
    " abs all any ceil clamp cos cross distance dot exp floor fract inverse length log max min mix"
    " mod normalize pow reflect refract round sign sin smoothstep sqrt step texture ";

static const char uniforms[] =
    " iResolution iTime iTimeDelta iFrameRate iFrame iMouse iDate iSampleRate iChannelResolution"
    " iChannelTime iChannel0 iChannel1 iChannel2 iChannel3 iGlobalTime iGlobalDelta iGlobalFrame ";

static const char *aside(glsl_tokens *tokens, const glsl_word *word) {
    return arena_format(tokens->memory, "%s_own", word->text);
}

// One bit, for the number of arguments that follow the name at `i`. Zero if it is no such function.
static unsigned overload_of(const glsl_tokens *tokens, int i) {
    const glsl_token *name = glsl_token_at(tokens, i);
    if (!name->word->declared || name->word->is_macro || !token_is(name + 1, "(") ||
        !token_is_in(name, overloaded))
        return 0;
    unsigned commas = 0;
    for (i += 2; glsl_token_at(tokens, i)->parens > name->parens && i < tokens->all.count; i++)
        commas += token_is(glsl_token_at(tokens, i), ",") &&
                  glsl_token_at(tokens, i)->parens == name->parens + 1;
    return 1U << commas % 32;
}

// To Mesa, a shader's own `max(a, b, c)` hides the built-in `max(a, b)`. To WebGL 1 and NVIDIA it
// does not. With no types to go by, they are told apart by the number of their arguments.
static void rename_overloads(glsl_tokens *tokens) {
    for (int i = 0; i < tokens->all.count; i++)
        if (glsl_token_at(tokens, i - 1)->word->zero)
            tokens->all.items[i].word->overloads |= overload_of(tokens, i);
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_token *token = &tokens->all.items[i];
        if (token->word->overloads & overload_of(tokens, i))
            token->spelling = aside(tokens, token->word);
    }
}

// A variable may share its name with a macro that takes arguments. If a closing parenthesis follows
// it, Mesa's preprocessor loses count of them, and swallows the next directive.
static void guard_macro_names(glsl_tokens *tokens) {
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_token *token = &tokens->all.items[i];
        if (token->word->takes_arguments && !token->in_directive && token_is(token + 1, ")"))
            token->after = " " GLSL_NOTHING;
    }
}

// Formatters turn `#define HALF (1. / 2.)` into `#define HALF(1./2.)`, which can mean nothing else.
static void part_macros_from_bodies(glsl_tokens *tokens) {
    for (int i = 1; i < tokens->all.count; i++) {
        glsl_token *name = &tokens->all.items[i];
        if (name->in_directive && token_is(name - 1, "define") && *name[1].gap == '(' &&
            !glsl_opens_parameters(name + 1))
            name->after = " ";
    }
}

void glsl_rename_for_450(glsl_tokens *tokens) {
    part_macros_from_bodies(tokens);
    guard_macro_names(tokens);
    rename_overloads(tokens);
    for (int i = 0; i < tokens->all.count; i++) {
        const glsl_token *token = &tokens->all.items[i];
        glsl_word *word = token->word;
        if (!word->is_name || word->spelling) continue;
        word->spelling =
            word->declared && token_is_in(token, taken) ? aside(tokens, word) : word->text;
        for (int k = 0; k < COUNT_OF(old_names) && !word->declared && !word->is_macro; k++) {
            if (!token_is_in(token, old_names[k][0])) continue;
            word->spelling = old_names[k][1];
            // The new name may be one that the old shader took for itself.
            glsl_word *newer = glsl_word_of(tokens, word->spelling);
            if (newer->declared || newer->is_macro) newer->spelling = aside(tokens, newer);
        }
    }
}

// The site lists its uniforms above the editor, and they are often pasted with the shader. And it
// lacks some of them in some passes, where a shader is free to take their names.
static void rename_uniforms(glsl_tokens *tokens) {
    bool in_uniform = false;
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_token *token = &tokens->all.items[i];
        in_uniform = token_is(token, "uniform") || (in_uniform && !token_is(token, ";"));
        if (token->braces || token->parens || token->in_directive || !token_is_in(token, uniforms))
            continue;
        if (in_uniform)
            token->spelling = arena_format(tokens->memory, "orrery_unused%d", i);
        else if (glsl_token_at(tokens, i - 1)->word->zero)
            token->word->spelling = aside(tokens, token->word);
    }
}

void glsl_rename_for_shadertoy(glsl_tokens *tokens) {
    // WebGL has no other use for these, so they are the shader's even if a macro hides that.
    static const char *const own[] = {"main", "sample", "buffer", "shared", "packed", "precise"};
    for (int i = 0; i < COUNT_OF(own); i++) {
        glsl_word *word = glsl_word_of(tokens, own[i]);
        word->spelling = aside(tokens, word);
    }
    rename_uniforms(tokens);
    glsl_word_of(tokens, "__VERSION__")->spelling = "300";
    glsl_word_of(tokens, "GL_ES")->spelling = "ORRERY_WEB";
}

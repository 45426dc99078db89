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

static const char *const old_uniforms[][2] = {
    {"iGlobalTime", "iTime"}, {"iGlobalDelta", "iTimeDelta"}, {"iGlobalFrame", "iFrame"}};

static const char uniforms[] =
    " iResolution iTime iTimeDelta iFrameRate iFrame iMouse iDate iSampleRate iChannelResolution"
    " iChannelTime iChannel0 iChannel1 iChannel2 iChannel3 iGlobalTime iGlobalDelta iGlobalFrame ";

static const char *aside(glsl_tokens *tokens, const glsl_word *word) {
    return arena_format(tokens->memory, "%s_own", word->text);
}

void glsl_rename_for_450(glsl_tokens *tokens) {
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

// The site shows its uniforms above the editor, and they are often pasted with the shader.
static void rename_repeated_uniforms(glsl_tokens *tokens) {
    bool in_uniform = false;
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_token *token = &tokens->all.items[i];
        in_uniform = token_is(token, "uniform") || (in_uniform && !token_is(token, ";"));
        if (!token->word->is_name || !token_is_in(token, uniforms)) continue;
        if (in_uniform) {
            token->spelling = arena_format(tokens->memory, "orrery_unused%d", i);
            token->word->declared = false;
        }
    }
}

void glsl_rename_for_shadertoy(glsl_tokens *tokens) {
    rename_repeated_uniforms(tokens);
    for (int i = 0; i < COUNT_OF(old_uniforms); i++) {
        glsl_word *old = glsl_word_of(tokens, old_uniforms[i][0]);
        glsl_word *newer = glsl_word_of(tokens, old_uniforms[i][1]);
        if (old->declared) continue;
        old->spelling = newer->text;
        if (old->uses && !old->is_macro && newer->declared) newer->spelling = aside(tokens, newer);
    }
    glsl_word *main = glsl_word_of(tokens, "main");
    main->spelling = aside(tokens, main);
    glsl_word_of(tokens, "__VERSION__")->spelling = "300";
    glsl_word_of(tokens, "GL_ES")->spelling = "ORRERY_WEB";
}

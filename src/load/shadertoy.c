#include "load/shadertoy.h"

#include "load/glsl_mend.h"

const char *shadertoy_channel_name(int channel) {
    static const char *const names[] = {"iChannel0", "iChannel1", "iChannel2", "iChannel3"};
    return names[channel];
}

// The macros that shaders/import/shadertoy_head.glsl and shadertoy_main.glsl ask for.
static const char *settings_of(arena *memory, const shadertoy_pass *pass, glsl_tokens *tokens) {
    static const char *const roles[] = {"IMAGE", "BUFFER", "CUBE", "SOUND"};
    static const char *const samplers[] = {"sampler2D", "samplerCube", "sampler3D"};
    const char *text = arena_format(memory, "#define ORRERY_%s\n", roles[pass->role]);
    for (int i = 0; i < GRAPH_CHANNELS; i++) {
        text = arena_format(memory, "%s#define ORRERY_SAMPLER%d %s\n", text, i,
                            samplers[pass->channels[i]]);
        const glsl_word *whole = glsl_word_of(tokens, arena_format(tokens->memory, "iCh%d", i));
        if (whole->uses && !whole->declared && !whole->is_macro)
            text = arena_format(memory, "%s#define ORRERY_STRUCT%d\n", text, i);
    }
    bool old_sound = glsl_find(tokens, "mainSound ( float") >= 0 ||
                     glsl_find(tokens, "mainSound ( in float") >= 0;
    bool new_sound =
        glsl_find(tokens, "mainSound ( int") >= 0 || glsl_find(tokens, "mainSound ( in int") >= 0;
    const glsl_word *assertion = glsl_word_of(tokens, "st_assert");
    return arena_format(memory, "%s%s%s%s", text,
                        old_sound && !new_sound ? "#define ORRERY_OLD_SOUND\n" : "",
                        assertion->declared ? "" : "#define ORRERY_ASSERTS\n",
                        pass->pasted ? "#define ORRERY_PASTED\n" : "");
}

graph_pass *shadertoy_add_pass(import *in, const shadertoy_pass *pass, error *err) {
    static const char *const entries[] = {"mainImage", "mainImage", "mainCubemap", "mainSound"};
    static const gfx_format formats[] = {GFX_RGB8, GFX_RGBA32F, GFX_RGBA16F, GFX_RGBA32F};
    arena scratch = {0};
    const char *common = pass->common.text ? pass->common.text : "";
    glsl_tokens tokens =
        import_tokens(&scratch, arena_format(&scratch, "%s\n%s", common, pass->code.text));
    glsl_zero_variables(&tokens);
    glsl_foreign code = {.settings = settings_of(in->memory, pass, &tokens),
                         .head = "import/shadertoy_head.glsl",
                         .common = pass->common,
                         .code = pass->code,
                         .tail = "import/shadertoy_main.glsl",
                         .mend = glsl_mends[pass->pasted ? MEND_PASTED : MEND_SHADERTOY]};
    bool ok = glsl_word_of(&tokens, entries[pass->role])->uses ||
              FAIL_AT(err, ((place){pass->code.file, 1}), "the pass has no entry point; define %s",
                      entries[pass->role]);
    arena_free(&scratch);
    pass_graph *graph = pass->role == PASS_SOUND ? &in->sound : &in->picture;
    graph_pass *added = ok ? import_add_pass(in, graph, pass->name, &code, err) : NULL;
    if (!added) return NULL;
    added->format = formats[pass->role];
    added->cube = pass->role == PASS_CUBE;
    return added;
}

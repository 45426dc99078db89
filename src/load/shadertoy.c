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

// The audio texture has two rows, so its readers give y as a plain number: `vec2(x, 0.25)`.
static bool is_read_as_audio(const glsl_tokens *tokens, const glsl_word *channel) {
    for (int i = 0; i < tokens->all.count; i++) {
        const glsl_token *use = glsl_token_at(tokens, i);
        if (use->word != channel || glsl_token_at(tokens, i - 1)->word->is_name) continue;
        if (!token_is_in(glsl_token_at(tokens, i + 2), " vec2 ivec2 ")) return false;
        for (i += 4; glsl_token_at(tokens, i + 1)->parens > use->parens && i < tokens->all.count;)
            i++;
        const glsl_token *y = glsl_token_at(tokens, i - 1);
        if (y->word->is_name || !token_is(glsl_token_at(tokens, i - 2), ",")) return false;
    }
    return true;
}

// Pasted source does not say what its channels were. Each is NAME.iChannel0.png or the like if that
// is there, or else the music if it is read as that, or else a stand-in.
static bool feed_pasted(import *in, glsl_tokens *tokens, int channel, error *err) {
    const char *uniform = shadertoy_channel_name(channel), *name = path_name(in->path),
               *file = NULL;
    media_request wanted = {.name = uniform, .mipmaps = true};
    for (int i = 0; i < 4; i++)
        *LIST_PUSH(in->memory, wanted.files) =
            arena_format(in->memory, "%.*s%s.%s", i < 2 ? (int)strcspn(name, ".") + 1 : 0, name,
                         uniform, i % 2 ? "jpg" : "png");
    if (!import_find_file(in, wanted.files, &file, err)) return false;

    graph_feed *feed = LIST_PUSH(in->memory, in->picture.passes[0].feeds);
    *feed = (graph_feed){uniform, channel, .sampling = {GFX_FILTER_MIPMAP, true}, .plays = true};
    if (!file && is_read_as_audio(tokens, glsl_word_of(tokens, uniform))) {
        feed->kind = FEED_AUDIO;
        feed->sampling = (gfx_sampling){GFX_FILTER_LINEAR, false};
        return import_want_own_music(in, err);
    }
    feed->index = import_add_media(in, &in->picture, &wanted, err);
    return feed->index >= 0;
}

static bool uses_channel(glsl_tokens *tokens, int channel) {
    const char *uniform = shadertoy_channel_name(channel);
    bool listed =
        glsl_find(tokens, arena_format(tokens->memory, "uniform sampler2D %s", uniform)) >= 0;
    return glsl_word_of(tokens, uniform)->uses > listed;
}

bool shadertoy_read_pasted(import *in, const char *text, error *err) {
    shadertoy_pass image = {PASS_IMAGE, "Image", .code = {in->file, text}, .pasted = true};
    shadertoy_pass sound = {PASS_SOUND, "Sound", .code = image.code, .pasted = true};
    arena scratch = {0};
    glsl_tokens tokens = import_tokens(&scratch, text);
    bool ok = shadertoy_add_pass(in, &image, err) &&
              (glsl_find(&tokens, "vec2 mainSound (") < 0 || shadertoy_add_pass(in, &sound, err));
    for (int i = 0; i < GRAPH_CHANNELS && ok; i++)
        if (uses_channel(&tokens, i)) ok = feed_pasted(in, &tokens, i, err);
    arena_free(&scratch);
    return ok;
}

// A Bonzomatic shader: one whole fragment shader, whose uniforms are bound by name.
#include "load/import_parts.h"

#include "load/glsl_mend.h"
#include <cjson/cJSON.h>
#include <ctype.h>

static const graph_feed own_feeds[] = {
    {"texFFT", -1, FEED_SPECTRUM, SOUND_FFT, {GFX_FILTER_LINEAR, true}, false},
    {"texFFTSmoothed", -1, FEED_SPECTRUM, SOUND_FFT_SMOOTHED, {GFX_FILTER_LINEAR, true}, false},
    {"texFFTIntegrated", -1, FEED_SPECTRUM, SOUND_FFT_INTEGRATED, {GFX_FILTER_LINEAR, true}, false},
    {"texPreviousFrame", -1, FEED_PASS, 0, {GFX_FILTER_LINEAR, true}, false},
};

// Bonzomatic's config.json names the file of each texture. One that cannot be read names none.
static bool read_config(import *in, cJSON **config, error *err) {
    const char *name = "config.json", *path = NULL;
    if (!import_find_file(in, (name_list){&name, 1, 1}, &path, err)) return false;
    const char *text = path ? file_read_text(in->memory, path, MEBIBYTE, err) : NULL;
    *config = text ? cJSON_Parse(text) : NULL;
    return true;
}

// `texNoise` is the file in the config, or texNoise.png, or textures/noise.png as Bonzomatic ships.
static bool feed_picture(import *in, const cJSON *config, const char *uniform, error *err) {
    const graph_pass *pass = in->picture.passes;
    for (int i = 0; i < pass->feeds.count; i++)
        if (strcmp(pass->feeds.items[i].uniform, uniform) == 0) return true;
    media_request wanted = {
        .name = arena_format(in->memory, "%s", uniform), .top_first = true, .srgb = true};
    const cJSON *named = cJSON_GetObjectItem(cJSON_GetObjectItem(config, "textures"), uniform);
    if (cJSON_IsString(named))
        *LIST_PUSH(in->memory, wanted.files) = arena_format(in->memory, "%s", named->valuestring);
    char *stock = arena_format(in->memory, "textures/%s",
                               uniform + (strncmp(uniform, "tex", 3) == 0 ? 3 : 0));
    for (char *c = stock; *c; c++) *c = (char)tolower((unsigned char)*c);
    for (int i = 0; i < 4; i++)
        *LIST_PUSH(in->memory, wanted.files) =
            arena_format(in->memory, "%s.%s", i < 2 ? uniform : stock, i % 2 ? "jpg" : "png");
    int media = import_add_media(in, &in->picture, &wanted, err);
    *LIST_PUSH(in->memory, in->picture.passes[0].feeds) =
        (graph_feed){.uniform = wanted.name,
                     .channel = -1,
                     .index = media,
                     .sampling = {GFX_FILTER_LINEAR, true}};
    return media >= 0;
}

// Nearly every shader declares all the stock textures, so only those that it names again count.
static bool feed_pictures(import *in, const glsl_tokens *tokens, const cJSON *config, error *err) {
    bool in_list = false, ok = true;
    for (int i = 0; i < tokens->all.count && ok; i++) {
        const glsl_token *token = &tokens->all.items[i];
        if (in_list && token->word->is_name && token->word->uses > 1)
            ok = feed_picture(in, config, token->word->text, err);
        in_list = in_list ? token->word->is_name || token_is(token, ",")
                          : token_is(token, "sampler2D") &&
                                token_is(glsl_token_at(tokens, i - 1), "uniform");
    }
    return ok;
}

static bool listens(glsl_tokens *tokens) {
    for (int i = 0; i < COUNT_OF(own_feeds); i++)
        if (own_feeds[i].kind == FEED_SPECTRUM &&
            glsl_word_of(tokens, own_feeds[i].uniform)->uses > 1)
            return true;
    return false;
}

bool bonzomatic_read(import *in, const char *text, error *err) {
    arena scratch = {0};
    cJSON *config = NULL;
    glsl_tokens tokens = import_tokens(&scratch, text);
    glsl_foreign code = {.head = "import/bonzomatic.glsl",
                         .code = {in->file, text},
                         .mend = glsl_mends[MEND_BONZOMATIC]};
    if (glsl_word_of(&tokens, "gl_FragColor")->uses) code.settings = "#define ORRERY_OLD_OUTPUT\n";
    graph_pass *pass = import_add_pass(in, &in->picture, "main", &code, err);
    for (int i = 0; i < COUNT_OF(own_feeds) && pass; i++)
        *LIST_PUSH(in->memory, pass->feeds) = own_feeds[i];
    bool ok = pass && read_config(in, &config, err) && feed_pictures(in, &tokens, config, err);
    ok = ok && (!listens(&tokens) || import_want_own_music(in, err));
    cJSON_Delete(config);
    arena_free(&scratch);
    return ok;
}

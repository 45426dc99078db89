// Shadertoy source, pasted into one file: an Image alone, or several of the site's tabs, each under
// a line such as `#pragma tab BufferA iChannel0=BufferA,nearest`.
#include "load/shadertoy.h"

#include "load/suggest.h"
#include "load/words.h"
#include <strings.h>

#define TAB_DIRECTIVE "#pragma tab "

// In the order of drawing. A channel can read those before IMAGE.
enum { CUBE = 4, IMAGE, SOUND, COMMON, TABS };

static const char *const tab_words[TABS] = {"BufferA", "BufferB", "BufferC", "BufferD",
                                            "CubeA",   "Image",   "Sound",   "Common"};
static const char *const tab_names[TABS] = {"Buffer A", "Buffer B", "Buffer C", "Buffer D",
                                            "Cube A",   "Image",    "Sound",    "Common"};

typedef struct {
    place at; // Of its directive. It has no file if the tab is absent.
    LIST(char)
    text; // The whole file with the other tabs' lines emptied, so that errors are placed.
    const char *channels[GRAPH_CHANNELS]; // As the directive has them.
} pasted_tab;

typedef struct {
    import *in;
    arena scratch;
    pasted_tab tabs[TABS];
    error *err;
} reader;

// ---- Tabs ----

static int choose(const reader *r, place at, const char *what, const char *name,
                  const char *const *names, int count) {
    int found = name_find(names, count, name);
    if (found >= 0) return found;
    error_write(r->err, at, "no %s \"%s\"", what, name);
    error_suggest(r->err, name, names, count);
    return -1;
}

// Which tab it opens, or -1.
static int read_directive(reader *r, const char *rest, place at) {
    const char *uniforms[GRAPH_CHANNELS];
    for (int i = 0; i < GRAPH_CHANNELS; i++) uniforms[i] = shadertoy_channel_name(i);
    const char *comment = strstr(rest, "//");
    if (comment) rest = arena_string(&r->scratch, rest, (size_t)(comment - rest));
    word_list words;
    if (!words_split(&r->scratch, rest, at, &words, r->err)) return -1;
    int tab = choose(r, at, "tab", words.count ? words.items[0].value : "", tab_words, TABS);
    if (tab < 0) return -1;
    if (r->tabs[tab].at.file) {
        error_write(r->err, at, "%s began on line %d already; join the two", tab_words[tab],
                    r->tabs[tab].at.line);
        return -1;
    }
    r->tabs[tab].at = at;
    for (int i = 1; i < words.count; i++) {
        const word *next = &words.items[i];
        int channel =
            choose(r, at, "channel", next->key ? next->key : "", uniforms, GRAPH_CHANNELS);
        if (channel < 0) return -1;
        r->tabs[tab].channels[channel] = next->value;
    }
    return tab;
}

// What stands before the first directive is Common's.
static bool read_tabs(reader *r, const char *text) {
    char *rest = arena_format(&r->scratch, "%s", text);
    place at = {r->in->file, 0};
    int tab = COMMON;
    for (const char *line = line_next(&rest); line; line = line_next(&rest)) {
        at.line++;
        const char *start = line + strspn(line, " \t");
        if (strncmp(start, TAB_DIRECTIVE, strlen(TAB_DIRECTIVE)) == 0) {
            tab = read_directive(r, start + strlen(TAB_DIRECTIVE), at);
            if (tab < 0) return false;
            line = "";
        }
        for (; *line; line++) *LIST_PUSH(&r->scratch, r->tabs[tab].text) = *line;
        for (int i = 0; i < TABS; i++) *LIST_PUSH(&r->scratch, r->tabs[i].text) = '\n';
    }
    for (int i = 0; i < TABS; i++) *LIST_PUSH(&r->scratch, r->tabs[i].text) = '\0';
    return true;
}

// ---- Channels ----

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

static bool uses_channel(glsl_tokens *tokens, int channel) {
    const char *uniform = shadertoy_channel_name(channel);
    bool listed =
        glsl_find(tokens, arena_format(tokens->memory, "uniform sampler2D %s", uniform)) >= 0;
    return glsl_word_of(tokens, uniform)->uses > listed;
}

static bool feed_music(const reader *r, graph_feed *feed) {
    feed->kind = FEED_AUDIO;
    feed->plays = true;
    return import_want_own_music(r->in, r->err);
}

// A channel that no directive names is NAME.iChannel0.png or the like if that is there, or else the
// music if it is read as that, or else a stand-in.
static bool guess_feed(const reader *r, pass_graph *graph, glsl_tokens *tokens, graph_feed *feed) {
    import *in = r->in;
    const char *name = path_name(in->path), *file = NULL;
    media_request wanted = {.name = feed->uniform, .mipmaps = true};
    for (int i = 0; i < 4; i++)
        *LIST_PUSH(in->memory, wanted.files) =
            arena_format(in->memory, "%.*s%s.%s", i < 2 ? (int)strcspn(name, ".") + 1 : 0, name,
                         feed->uniform, i % 2 ? "jpg" : "png");
    if (!import_find_file(in, wanted.files, &file, r->err)) return false;
    if (!file && graph == &in->picture &&
        is_read_as_audio(tokens, glsl_word_of(tokens, feed->uniform)))
        return feed_music(r, feed);
    feed->sampling = (gfx_sampling){GFX_FILTER_MIPMAP, true};
    feed->plays = true;
    feed->index = import_add_media(in, graph, &wanted, r->err);
    return feed->index >= 0;
}

// `words` is what follows the source's name: "nearest,repeat", or NULL.
static bool read_sampling(const reader *r, place at, char *words, gfx_sampling *sampling) {
    static const char *const names[] = {"clamp", "repeat", "nearest", "linear", "mipmap"};
    static const gfx_filter filters[] = {GFX_FILTER_NEAREST, GFX_FILTER_LINEAR, GFX_FILTER_MIPMAP};
    enum { WRAPS = 2 };
    while (words) {
        int found = choose(r, at, "filter or wrap", strsep(&words, ","), names, COUNT_OF(names));
        if (found < 0) return false;
        if (found < WRAPS)
            sampling->repeat = found;
        else
            sampling->filter = filters[found - WRAPS];
    }
    return true;
}

static bool feed_pass(const reader *r, place at, const char *name, graph_feed *feed) {
    int source = choose(r, at, "buffer, picture, music or keyboard", name, tab_words, IMAGE);
    if (source < 0) return false;
    feed->kind = FEED_PASS;
    for (int i = 0; i < source; i++) feed->index += r->tabs[i].at.file != NULL;
    return r->tabs[source].at.file ||
           FAIL_AT(r->err, at, "there is no %s; paste it under " TAB_DIRECTIVE "%s",
                   tab_names[source], tab_words[source]);
}

// Each is filtered and wrapped as it is on the site, unless it says otherwise.
static bool read_feed(reader *r, pass_graph *graph, const pasted_tab *tab, graph_feed *feed) {
    import *in = r->in;
    char *sampling = arena_format(in->memory, "%s", tab->channels[feed->channel]);
    const char *name = strsep(&sampling, ",");
    bool is_picture = strchr(name, '.') != NULL, is_keyboard = strcasecmp(name, "keyboard") == 0;
    if (is_picture) feed->sampling = (gfx_sampling){GFX_FILTER_MIPMAP, true};
    if (is_keyboard) feed->sampling.filter = GFX_FILTER_NEAREST;
    if (!read_sampling(r, tab->at, sampling, &feed->sampling)) return false;
    if (is_picture) {
        media_request wanted = {.name = name,
                                .mipmaps = feed->sampling.filter == GFX_FILTER_MIPMAP};
        *LIST_PUSH(in->memory, wanted.files) = name;
        feed->index = import_add_media(in, graph, &wanted, r->err);
        return feed->index >= 0;
    }
    if (graph == &in->sound)
        return FAIL_AT(r->err, tab->at, "Sound can read only pictures; remove %s", feed->uniform);
    if (strcasecmp(name, "music") == 0) return feed_music(r, feed);
    if (is_keyboard) feed->kind = FEED_KEYBOARD;
    return is_keyboard || feed_pass(r, tab->at, name, feed);
}

// ---- Passes ----

// Each is named as an export's pass is, but its lines are those of the whole file.
static glsl_piece piece_of(const reader *r, int index) {
    return (glsl_piece){arena_format(r->in->memory, "%s:%s", r->in->file, tab_names[index]),
                        r->tabs[index].text.items};
}

static bool add_pass(reader *r, int index, glsl_piece common, glsl_piece code) {
    static const shadertoy_role roles[] = {PASS_BUFFER, PASS_CUBE, PASS_IMAGE, PASS_SOUND};
    import *in = r->in;
    const pasted_tab *tab = &r->tabs[index];
    shadertoy_pass pass = {roles[max_int(index - CUBE + 1, 0)], tab_names[index], common, code,
                           .pasted = true};
    for (int i = 0; i < GRAPH_CHANNELS; i++) {
        const char *name = tab->channels[i] ? tab->channels[i] : "";
        if (strchr(name, '.') || strncasecmp(name, tab_words[CUBE], strlen(tab_words[CUBE])) != 0)
            continue;
        pass.channels[i] = MEDIA_CUBE;
        pass.pasted = false;
    }
    graph_pass *added = shadertoy_add_pass(in, &pass, r->err);
    if (!added) return false;

    pass_graph *graph = index == SOUND ? &in->sound : &in->picture;
    bool guesses = index != SOUND || tab->at.file; // An Image's channels are not its mainSound's.
    glsl_tokens tokens =
        import_tokens(&r->scratch, arena_format(&r->scratch, "%s\n%s",
                                                common.text ? common.text : "", code.text));
    for (int i = 0; i < GRAPH_CHANNELS; i++) {
        if (!tab->channels[i] && !(guesses && uses_channel(&tokens, i))) continue;
        graph_feed feed = {shadertoy_channel_name(i), i, .sampling.filter = GFX_FILTER_LINEAR};
        if (!(tab->channels[i] ? read_feed(r, graph, tab, &feed)
                               : guess_feed(r, graph, &tokens, &feed)))
            return false;
        *LIST_PUSH(in->memory, added->feeds) = feed;
    }
    return true;
}

static bool read_passes(reader *r, const char *text) {
    if (!read_tabs(r, text)) return false;
    bool has_tabs = false;
    for (int i = 0; i < TABS; i++) has_tabs |= r->tabs[i].at.file != NULL;
    if (!has_tabs) {
        glsl_tokens tokens = import_tokens(&r->scratch, text);
        glsl_piece none = {0}, whole = {r->in->file, text};
        return add_pass(r, IMAGE, none, whole) &&
               (glsl_find(&tokens, "vec2 mainSound (") < 0 || add_pass(r, SOUND, none, whole));
    }
    if (!r->tabs[IMAGE].at.file)
        return FAIL_AT(r->err, ((place){r->in->file, 0}),
                       "it has no Image; paste that under " TAB_DIRECTIVE "Image");
    for (int i = 0; i < COMMON; i++)
        if (r->tabs[i].at.file && !add_pass(r, i, piece_of(r, COMMON), piece_of(r, i)))
            return false;
    return true;
}

bool shadertoy_read_pasted(import *in, const char *text, error *err) {
    reader r = {.in = in, .err = err};
    bool ok = read_passes(&r, text);
    arena_free(&r.scratch);
    return ok;
}

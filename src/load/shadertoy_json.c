// A Shadertoy export, as the site saves it or as its API serves it.
#include "load/shadertoy.h"

#include <cjson/cJSON.h>

enum { MOST_JSON_BYTES = 16 * MEBIBYTE, BUFFERS = 4, LONGEST_NAME = 200 };

// The API numbers the outputs of passes, and the site names them.
static const struct {
    const char *name, *ids[2], *preview;
} outputs[] = {
    {"Buffer A", {"257", "4dXGR8"}, "buffer00"}, {"Buffer B", {"258", "XsXGR8"}, "buffer01"},
    {"Buffer C", {"259", "4sXGR8"}, "buffer02"}, {"Buffer D", {"260", "XdfGR8"}, "buffer03"},
    {"Cube A", {"41", "4dX3Rr"}, "cubemap00"},
};

typedef struct {
    const cJSON *json;
    shadertoy_role role;
    const char *name, *id;
} listed_pass;

typedef struct {
    import *in;
    listed_pass drawn[GRAPH_MOST_PASSES]; // In the order of drawing.
    int drawn_count;
    glsl_piece common;
    error *err;
} reader;

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItem(object, key) : NULL;
}

// Ids, numbers and truths all come both as themselves and as strings. Anything else is "".
static const char *text_of(const reader *r, const cJSON *object, const char *key) {
    const cJSON *value = member(object, key);
    if (cJSON_IsNumber(value)) return arena_format(r->in->memory, "%.15g", value->valuedouble);
    if (cJSON_IsBool(value)) return cJSON_IsTrue(value) ? "true" : "false";
    return cJSON_IsString(value) ? value->valuestring : "";
}

static bool says(const reader *r, const cJSON *object, const char *key, const char *text) {
    return strcmp(text_of(r, object, key), text) == 0;
}

static const char *in_either_dialect(const reader *r, const cJSON *object, const char *api,
                                     const char *site) {
    return text_of(r, object, member(object, api) ? api : site);
}

// A stranger's words, fit to be printed.
static const char *printable(const reader *r, const char *text) {
    char *copy = arena_format(r->in->memory, "%.*s", LONGEST_NAME, text);
    for (char *c = copy; *c; c++)
        if ((unsigned char)*c < ' ') *c = ' ';
    return copy;
}

static place place_of(const reader *r, const char *pass) {
    return (place){arena_format(r->in->memory, "%s:%s", r->in->file, pass), 0};
}

// Its position in `outputs`, or -1.
static int output_known_as(const char *id, const char *path) {
    for (int i = 0; i < COUNT_OF(outputs); i++)
        if (!strcmp(id, outputs[i].ids[0]) || !strcmp(id, outputs[i].ids[1]) ||
            strstr(path, outputs[i].preview))
            return i;
    return -1;
}

// ---- Inputs ----

// The pass that draws what the input names, or -1.
static int source_of(const reader *r, const char *id, const char *path, shadertoy_role role) {
    int known = output_known_as(id, path);
    for (int i = 0; i < r->drawn_count; i++)
        if (r->drawn[i].role == role && *id && strcmp(r->drawn[i].id, id) == 0) return i;
    for (int i = 0; i < r->drawn_count && known >= 0; i++)
        if (r->drawn[i].role == role && strcmp(r->drawn[i].name, outputs[known].name) == 0)
            return i;
    return -1;
}

// The site's paths start at its root. A copy may keep them, or have only the file.
static name_list files_for(const reader *r, const char *path, bool is_film) {
    arena *memory = r->in->memory;
    name_list files = {0};
    const char *name = path_name(path);
    *LIST_PUSH(memory, files) =
        is_film ? arena_format(memory, "%.*s.png", (int)strcspn(name, "."), name) : name;
    if (!is_film) *LIST_PUSH(memory, files) = path + strspn(path, "/");
    return files;
}

static bool feed_music(const reader *r, const char *path, graph_feed *feed) {
    import *in = r->in;
    feed->kind = FEED_AUDIO;
    feed->plays = true;
    if (in->music_file) return true;
    in->music_named = path;
    return import_find_file(in, files_for(r, path, false), &in->music_file, r->err);
}

static bool feed_media(const reader *r, const cJSON *sampler, const char *type, const char *path,
                       pass_graph *graph, media_kind kind, graph_feed *feed) {
    feed->plays = !strcmp(type, "video") || !strcmp(type, "webcam");
    media_request wanted = {
        .kind = kind,
        .name = feed->plays ? arena_format(r->in->memory, "the %s %s", type, path) : path,
        .files = files_for(r, path, feed->plays),
        .top_first = !says(r, sampler, "vflip", "true"),
        .srgb = says(r, sampler, "srgb", "true"),
        .mipmaps = feed->sampling.filter == GFX_FILTER_MIPMAP};
    feed->index = import_add_media(r->in, graph, &wanted, r->err);
    return feed->index >= 0;
}

// Leaves `feeds[channel]` without a uniform if the input leads nowhere.
static bool read_input(const reader *r, const cJSON *input, shadertoy_pass *pass,
                       graph_feed feeds[GRAPH_CHANNELS]) {
    const char *digit = text_of(r, input, "channel"), *id = text_of(r, input, "id");
    int channel = digit[0] - '0';
    if (channel < 0 || channel >= GRAPH_CHANNELS || digit[1])
        return FAIL_AT(r->err, place_of(r, pass->name),
                       "an input's channel is \"%s\"; make it from 0 to 3", printable(r, digit));
    if (feeds[channel].uniform) return true;
    const char *type = printable(r, in_either_dialect(r, input, "ctype", "type"));
    const char *path = printable(r, in_either_dialect(r, input, "src", "filepath"));
    if (!*path_name(path)) path = type;
    const cJSON *sampler = member(input, "sampler");
    graph_feed feed = {.uniform = shadertoy_channel_name(channel), .channel = channel};
    feed.sampling.repeat = says(r, sampler, "wrap", "repeat");
    feed.sampling.filter = says(r, sampler, "filter", "mipmap")    ? GFX_FILTER_MIPMAP
                           : says(r, sampler, "filter", "nearest") ? GFX_FILTER_NEAREST
                                                                   : GFX_FILTER_LINEAR;
    bool is_cube = strcmp(type, "cubemap") == 0, is_sound = pass->role == PASS_SOUND, ok = true;
    media_kind kind = is_cube ? MEDIA_CUBE : !strcmp(type, "volume") ? MEDIA_VOLUME : MEDIA_PICTURE;
    pass->channels[channel] = kind;

    int source = source_of(r, id, path, is_cube ? PASS_CUBE : PASS_BUFFER);
    if (!strcmp(type, "buffer") || (is_cube && (source >= 0 || output_known_as(id, path) >= 0))) {
        if (source < 0 || is_sound) return true;
        feed.kind = FEED_PASS;
        feed.index = source;
    } else if (!strcmp(type, "keyboard")) {
        feed.kind = FEED_KEYBOARD;
    } else if (!strcmp(type, "music") || !strcmp(type, "musicstream") || !strcmp(type, "mic")) {
        if (is_sound) return true;
        ok = feed_music(r, path, &feed);
    } else {
        ok = feed_media(r, sampler, type, path, is_sound ? &r->in->sound : &r->in->picture, kind,
                        &feed);
    }
    feeds[channel] = feed;
    return ok;
}

// ---- Passes ----

static bool read_code(const reader *r, const listed_pass *pass, glsl_piece *piece) {
    place at = place_of(r, pass->name);
    const cJSON *code = member(pass->json, "code");
    if (!cJSON_IsString(code))
        return FAIL_AT(r->err, at, "the pass has no \"code\"; export the shader again");
    if (strlen(code->valuestring) > IMPORT_MOST_CODE_BYTES)
        return FAIL_AT(r->err, at, "the code is over the limit of %d MiB",
                       IMPORT_MOST_CODE_BYTES / MEBIBYTE);
    *piece = (glsl_piece){at.file, text_tidy(code->valuestring)};
    return true;
}

static bool read_pass(const reader *r, const listed_pass *listed) {
    shadertoy_pass pass = {listed->role, listed->name, .common = r->common};
    graph_feed feeds[GRAPH_CHANNELS] = {0};
    const cJSON *input = NULL, *inputs = member(listed->json, "inputs");
    int count = 0;
    cJSON_ArrayForEach(input, inputs) {
        if (++count > 4 * GRAPH_CHANNELS)
            return FAIL_AT(r->err, place_of(r, pass.name), "it has over the limit of %d inputs",
                           count - 1);
        if (cJSON_IsObject(input) && !read_input(r, input, &pass, feeds)) return false;
    }
    graph_pass *added =
        read_code(r, listed, &pass.code) ? shadertoy_add_pass(r->in, &pass, r->err) : NULL;
    for (int i = 0; i < GRAPH_CHANNELS && added; i++)
        if (feeds[i].uniform) *LIST_PUSH(r->in->memory, added->feeds) = feeds[i];
    return added != NULL;
}

// A buffer goes by the letter of its output, or else by the first letter that is free.
static const char *buffer_name(const listed_pass *earlier, int count, const char *id) {
    int known = output_known_as(id, "");
    for (int letter = known >= 0 && known < BUFFERS ? known : 0;; letter = (letter + 1) % BUFFERS) {
        bool is_free = true;
        for (int i = 0; i < count; i++) is_free &= earlier[i].name != outputs[letter].name;
        if (is_free) return outputs[letter].name;
    }
}

// Appends the passes of one role, in the order that they are written.
static bool list_passes(const reader *r, const cJSON *passes, shadertoy_role role,
                        listed_pass *list, int *count) {
    static const char *const types[] = {"image", "buffer", "cubemap", "sound", "common"};
    static const char *const names[] = {"Image", NULL, "Cube A", "Sound", "Common"};
    int first = *count, most = role == PASS_BUFFER ? BUFFERS : 1;
    const cJSON *json = NULL;
    cJSON_ArrayForEach(json, passes) {
        // The oldest exports have one pass, and no word for it.
        if (!says(r, json, "type", types[role]) && (role != PASS_IMAGE || member(json, "type")))
            continue;
        if (*count - first == most)
            return FAIL_AT(r->err, ((place){r->in->file, 0}),
                           "it has over the limit of %d \"%s\" passes; remove the rest", most,
                           types[role]);
        const char *id = text_of(r, cJSON_GetArrayItem(member(json, "outputs"), 0), "id");
        list[*count] = (listed_pass){json, role,
                                     names[role] ? names[role] : buffer_name(list, *count, id), id};
        ++*count;
    }
    return true;
}

static bool read_shader(reader *r, const cJSON *passes) {
    listed_pass common, sound;
    int commons = 0, sounds = 0;
    if (!list_passes(r, passes, PASS_COMMON, &common, &commons) ||
        !list_passes(r, passes, PASS_SOUND, &sound, &sounds) ||
        !list_passes(r, passes, PASS_BUFFER, r->drawn, &r->drawn_count) ||
        !list_passes(r, passes, PASS_CUBE, r->drawn, &r->drawn_count) ||
        !list_passes(r, passes, PASS_IMAGE, r->drawn, &r->drawn_count))
        return false;
    if (!r->drawn_count || r->drawn[r->drawn_count - 1].role != PASS_IMAGE)
        return FAIL_AT(r->err, ((place){r->in->file, 0}),
                       "it has no Image pass; export the shader again");
    bool ok = !commons || read_code(r, &common, &r->common);
    for (int i = 0; i < r->drawn_count && ok; i++) ok = read_pass(r, &r->drawn[i]);
    return ok && (!sounds || read_pass(r, &sound));
}

// The shader may be bare, or under "Shader", or the first of a list.
static bool read_root(reader *r, const cJSON *json) {
    import *in = r->in;
    place at = {in->file, 0};
    if (member(json, "shaders")) json = member(json, "shaders");
    if (cJSON_IsArray(json) && cJSON_GetArraySize(json) > 1)
        *LIST_PUSH(in->memory, in->notices) =
            arena_format(in->memory, "%s holds %d shaders, and only the first is shown", in->file,
                         cJSON_GetArraySize(json));
    if (cJSON_IsArray(json)) json = json->child;
    if (member(json, "Shader")) json = member(json, "Shader");
    if (member(json, "Error"))
        return FAIL_AT(r->err, at, "this is Shadertoy's refusal (\"%s\"); export the shader again",
                       printable(r, text_of(r, json, "Error")));
    if (!cJSON_IsArray(member(json, "renderpass")))
        return FAIL_AT(r->err, at,
                       "this is not a Shadertoy export, as it has no \"renderpass\" list; export "
                       "the shader again");
    const char *title = printable(r, text_of(r, member(json, "info"), "name"));
    in->title = *title ? title : NULL;
    return read_shader(r, member(json, "renderpass"));
}

bool shadertoy_read_export(import *in, error *err) {
    arena scratch = {0};
    const char *text = file_read_text(&scratch, in->file, MOST_JSON_BYTES, err), *end = text;
    cJSON *json = text ? cJSON_ParseWithOpts(text, &end, true) : NULL;
    if (text && !json) {
        place at = {in->file, 1};
        for (; text < end; text++) at.line += *text == '\n';
        error_write(err, at, "this is not JSON, or it is cut short; export the shader again");
    }
    bool ok = json && read_root(&(reader){.in = in, .err = err}, json);
    cJSON_Delete(json);
    arena_free(&scratch);
    return ok;
}

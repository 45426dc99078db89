// Gathers a production's data and code, deflates each, and writes them into one script.
#include "tool/pack/web.h"

#include "tool/explain/titles.h"
#include "tool/html.h"
#include "tool/pack/pen.h"
#include "tool/pack/web_build.h"
#include "tool/pack/web_shaders.h"
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { MOST_SCRIPT_BYTES = MEBIBYTE };

// In order of need.
static const char *const scripts[] = {"module.js", "worker.js", "sound.js", "screen.js",
                                      "orrery.js"};

static void credit(arena *memory, web_program *made, const char *name, size_t size) {
    int i = 0;
    while (i < made->parts.count && strcmp(made->parts.items[i].name, name) != 0) i++;
    if (i == made->parts.count) LIST_PUSH(memory, made->parts)->name = name;
    made->parts.items[i].size += size;
}

// Deflated and in base 64. Each piece ends a block, so that what it cost is known.
static const char *encode(arena *memory, const uint8_t *bytes, const web_part *pieces, int count,
                          web_program *made) {
    enum { BLOCK_OVERHEAD = 16 };
    size_t room = 0, written = 0;
    for (int i = 0; i < count; i++) room += compressBound(pieces[i].size) + BLOCK_OVERHEAD;
    uint8_t *deflated = arena_alloc(memory, room);
    z_stream stream = {.next_in = bytes, .next_out = deflated, .avail_out = (uInt)room};
    deflateInit(&stream, Z_BEST_COMPRESSION);
    for (int i = 0; i < count; i++) {
        stream.avail_in = (uInt)pieces[i].size;
        deflate(&stream, i + 1 < count ? Z_SYNC_FLUSH : Z_FINISH);
        size_t letters = (stream.total_out + 2) / 3 * 4;
        credit(memory, made, pieces[i].name, letters - written);
        written = letters;
    }
    deflateEnd(&stream);
    return html_base64(memory, deflated, stream.total_out);
}

static const char *encode_data(const data_pen *data, web_program *made) {
    LIST(web_part) pieces = {0};
    for (int i = 0; i < data->spans.count; i++) {
        const data_span *span = &data->spans.items[i];
        const char *name = span->shader || strstr(span->owner, "GLSL") ? "shaders" : span->owner;
        int size = (i + 1 < data->spans.count ? span[1].start : data->bytes.count) - span->start;
        if (size && (!pieces.count || strcmp(pieces.items[pieces.count - 1].name, name) != 0))
            LIST_PUSH(data->memory, pieces)->name = name;
        if (size) pieces.items[pieces.count - 1].size += (size_t)size;
    }
    return encode(data->memory, (const uint8_t *)data->bytes.items, pieces.items, pieces.count,
                  made);
}

static const char *row_titles(arena *memory, const project *p) {
    const char *titles = "";
    for (int i = 0; i < p->show.rows.count; i++) {
        const char *title = row_title(memory, p, &p->show.rows.items[i]);
        titles = arena_format(memory, "%s%s,", titles, html_script_string(memory, title));
    }
    return titles;
}

static bool write_script(const data_pen *data, const web_module *built, web_program *made,
                         error *err) {
    arena *memory = data->memory;
    const char *code =
        encode(memory, built->code.bytes,
               &(web_part){"engine and scenes, as WebAssembly", built->code.size}, 1, made);
    const char *packed = encode_data(data, made);
    const char *rest = arena_format(memory, "function orreryGlue(Module) {\n%s\n}\n", built->glue);
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        const char *text =
            file_read_text(memory, path_join(memory, data_path(memory, "web"), scripts[i]),
                           MOST_SCRIPT_BYTES, err);
        if (!text) return false;
        rest = arena_format(memory, "%s%s", rest, text);
    }
    made->script = arena_format(
        memory, "const ORRERY_PROGRAM = {\ntitles: [%s],\ncode: \"%s\",\ndata: \"%s\"};\n%s",
        row_titles(memory, data->found->opened), code, packed, rest);
    credit(memory, made, "scripts", strlen(made->script) - strlen(code) - strlen(packed));
    return true;
}

bool web_program_build(project *p, const web_desc *desc, web_program *made, error *err) {
    *made = (web_program){0};
    survey found;
    unsigned wanted = desc->whole ? FEATURE_POST | FEATURE_DEFOCUS | FEATURE_GHOSTS |
                                        FEATURE_STREAKS | FEATURE_GRADE | FEATURE_FXAA |
                                        FEATURE_TEXT | FEATURE_CAMERAS | FEATURE_RARE_TEXTURES
                                  : 0;
    if (!survey_take(&p->memory, p, wanted, &found, err) ||
        !web_shaders_port(&p->memory, &found, err))
        return false;

    minified glsl = survey_minify(&p->memory, &found);
    data_pen data = {.memory = &p->memory, .found = &found};
    web_module built;
    return pen_show(&data, &glsl, err) &&
           web_build(&p->memory, &found, &desc->sources, (size_t)data.bytes.count, &built, err) &&
           write_script(&data, &built, made, err);
}

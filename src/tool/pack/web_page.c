// The player's page: its markup and style, the poster, and the program, all in one file.
#include "tool/pack/web.h"

#include "load/file.h"
#include "tool/html.h"
#include "tool/studio.h"
#include "tool/template.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_POSTER_BYTES = 256 << 10, BEST_QUALITY = 90, WORST_QUALITY = 30, QUALITY_STEP = 5 };

// As a data: address. It is a PNG if that fits, or else the finest JPEG that does.
static const char *encode_poster(arena *memory, const picture *shot) {
    picture_file file = picture_encode(memory, shot, PICTURE_AS_PNG);
    const char *kind = "png";
    for (int quality = BEST_QUALITY;
         file.bytes.count > MOST_POSTER_BYTES && quality >= WORST_QUALITY;
         quality -= QUALITY_STEP) {
        kind = "jpeg";
        file = picture_encode(memory, shot, quality);
    }
    return arena_format(memory, "data:image/%s;base64,%s", kind,
                        html_base64(memory, file.bytes.items, (size_t)file.bytes.count));
}

static const char *draw_poster(project *p, error *err) {
    const production_row *row = &p->show.rows.items[production_row_at(&p->show, p->poster)];
    int height = production_has_hard_pixels(&p->show, row) ? 720 : 900; // Canvases fill the first.
    demo_request request = {p->poster, height * 16 / 9, height, .quality = QUALITY_HIGH};
    studio s;
    picture shot;
    bool ok = studio_open(&s, &p->show, BAKE_WITH_CACHE, err) &&
              studio_capture(&s, &request, &p->memory, &shot, err);
    studio_close(&s);
    return ok ? encode_poster(&p->memory, &shot) : NULL;
}

static int by_size(const void *first, const void *second) {
    const web_part *a = first, *b = second;
    return a->size != b->size ? (a->size < b->size) - (a->size > b->size)
                              : strcmp(a->name, b->name);
}

static void print_parts(arena *memory, web_program *program, size_t poster, size_t total) {
    size_t player = total - poster - strlen(program->script);
    *LIST_PUSH(memory, program->parts) = (web_part){"poster", poster};
    *LIST_PUSH(memory, program->parts) = (web_part){"player", player};
    qsort(program->parts.items, (size_t)program->parts.count, sizeof(web_part), by_size);
    printf("%-40s%9s\n", "Part", "Bytes");
    for (int i = 0; i < program->parts.count; i++)
        printf("%-40s%9zu\n", program->parts.items[i].name, program->parts.items[i].size);
    printf("%-40s%9zu\n", "Total", total);
}

const char *web_player_fill(project *p, cJSON *fields, error *err) {
    arena *memory = &p->memory;
    static const char *const files[] = {"player.css", "scrubber.js", "player.js"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path = path_join(memory, data_path(memory, "web"), files[i]);
        const char *text = file_read_text(memory, path, MEBIBYTE, err);
        if (!text) return NULL;
        cJSON_AddStringToObject(fields, files[i], text);
    }
    cJSON_AddStringToObject(fields, "title", p->show.title);
    return template_fill(memory, "player", fields, err);
}

const char *web_page_build(project *p, error *err) {
    web_program program;
    if (!web_program_build(p, &(web_desc){0}, &program, err)) return NULL;
    const char *poster = draw_poster(p, err);
    if (!poster) return NULL;

    cJSON *fields = cJSON_CreateObject();
    cJSON_AddStringToObject(fields, "poster", poster);
    cJSON_AddStringToObject(fields, "program", program.script);
    const char *page = web_player_fill(p, fields, err);
    cJSON_Delete(fields);
    if (page) print_parts(&p->memory, &program, strlen(poster), strlen(page));
    return page;
}

// The player's page: its markup and style, the poster, and the program, all in one file.
#include "tool/pack/web.h"

#include "load/file.h"
#include "tool/html.h"
#include "tool/studio.h"
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { POSTER_WIDTH = 1600, POSTER_HEIGHT = 900, MOST_POSTER_BYTES = 256 << 10 };
enum { BEST_QUALITY = 90, WORST_QUALITY = 30, QUALITY_STEP = 5 }; // Of JPEG.

typedef struct {
    arena *memory;
    LIST(char) bytes;
} jpeg;

static void add_bytes(void *user, void *bytes, int size) {
    jpeg *file = user;
    for (int i = 0; i < size; i++) *LIST_PUSH(file->memory, file->bytes) = ((char *)bytes)[i];
}

// The finest JPEG that fits, in base 64.
static const char *draw_poster(project *p, error *err) {
    demo_request request = {p->poster, POSTER_WIDTH, POSTER_HEIGHT, .quality = QUALITY_HIGH};
    studio s;
    picture shot;
    bool ok = studio_open(&s, &p->show, BAKE_WITH_CACHE, err) &&
              studio_capture(&s, &request, &p->memory, &shot, err);
    studio_close(&s);
    if (!ok) return NULL;
    jpeg file = {.memory = &p->memory};
    for (int quality = BEST_QUALITY; quality >= WORST_QUALITY; quality -= QUALITY_STEP) {
        file.bytes.count = 0;
        stbi_write_jpg_to_func(add_bytes, &file, shot.width, shot.height, 3, shot.rgb, quality);
        if (file.bytes.count <= MOST_POSTER_BYTES) break;
    }
    return html_base64(&p->memory, file.bytes.items, (size_t)file.bytes.count);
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

const char *web_page_build(project *p, error *err) {
    arena *memory = &p->memory;
    static const char *const paths[] = {WEB_FILES "/player.html", WEB_FILES "/player.css",
                                        WEB_FILES "/scrubber.js", WEB_FILES "/player.js"};
    const char *files[COUNT_OF(paths)];
    for (int i = 0; i < COUNT_OF(paths); i++)
        if (!(files[i] = file_read_text(memory, paths[i], MEBIBYTE, err))) return NULL;

    web_program program;
    if (!web_program_build(p, &(web_desc){0}, &program, err)) return NULL;
    const char *poster = draw_poster(p, err);
    if (!poster) return NULL;

    const html_field fields[] = {{"title", html_escaped(memory, p->show.title)},
                                 {"style", files[1]},
                                 {"poster", poster},
                                 {"program", program.script},
                                 {"scrubber", files[2]},
                                 {"player", files[3]}};
    const char *page = html_filled(memory, files[0], fields, COUNT_OF(fields));
    print_parts(memory, &program, strlen(poster), strlen(page));
    return page;
}

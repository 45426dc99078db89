#include "load/identity.h"

#include "load/camera_keys.h"
#include "load/file.h"
#include "load/native.h"
#include <string.h>
#include <xxhash.h>

extern const char orrery_source_digest[]; // The build writes it.

static void add_bytes(uint64_t *sum, const void *bytes, size_t size) {
    *sum = XXH3_64bits_withSeed(bytes, size, *sum + size);
}

static void add_text(uint64_t *sum, const char *text) { add_bytes(sum, text, strlen(text)); }

// A file that is not there adds nothing, which also tells.
static void add_file(uint64_t *sum, const char *path) {
    arena scratch = {0};
    file_bytes file = {0};
    if (path && file_read(&scratch, path, SIZE_MAX / 2, &file, &(error){0}))
        add_bytes(sum, file.bytes, file.size);
    arena_free(&scratch);
}

uint64_t project_identity(project *p, const char *more) {
    arena scratch = {0};
    uint64_t sum = 0;
    add_text(&sum, orrery_source_digest);
    add_text(&sum, more);
    for (int i = 0; i < p->options.overrides.count; i++)
        add_text(&sum, p->options.overrides.items[i]);

    // The engine loads some of these only when it first needs them.
    name_list late = {0};
    folder_list(&scratch, data_path(&scratch, "shaders/post"), ".frag", &late);
    for (int i = 0; i < late.count; i++)
        p->show.assets.shader(p, arena_format(&p->memory, "post/%s.frag", late.items[i]),
                              &(error){0});

    add_file(&sum, p->timeline_path);
    if (p->timeline_path) add_file(&sum, path_join(&scratch, p->folder, CAMERA_KEYS_FILE));
    if (p->song) add_file(&sum, music_path(p->song));
    for (int i = 0; i < p->images.count; i++) {
        const param_image *image = p->images.items[i].image;
        sum += (uint64_t)image->width;
        add_bytes(&sum, image->rgba, 4 * (size_t)image->width * (size_t)image->height);
    }
    for (int i = 0; i < p->shaders.count; i++) {
        const shader_source *source = &p->shaders.items[i].shader->source;
        add_text(&sum, source->text);
        for (int k = 0; k < source->param_count; k++) { // Their initial values are not in the text.
            const param_desc *param = &source->params[k];
            add_bytes(&sum, param->initial.numbers, sizeof param->initial.numbers);
            add_bytes(&sum, (float[]){param->min, param->max}, 2 * sizeof(float));
            if (param->initial.text) add_text(&sum, param->initial.text);
        }
    }
    for (int i = 0; i < p->imports.count; i++) {
        const pass_graph *graph = &p->imports.items[i]->picture;
        add_bytes(&sum, &graph->fingerprint, sizeof graph->fingerprint);
    }
    for (int i = 0; i < p->show.tracks.count; i++) {
        const key_list *keys = &p->show.tracks.items[i].keys;
        add_bytes(&sum, keys->items, (size_t)keys->count * sizeof *keys->items);
    }
    name_list sources = p->library ? native_sources(&scratch, p->folder) : (name_list){0};
    for (int i = 0; i < sources.count; i++) add_file(&sum, sources.items[i]);
    arena_free(&scratch);
    return sum;
}

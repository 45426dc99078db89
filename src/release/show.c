#include "release/show.h"

#include "kit/packed_shaders.h"
#include "kit/stand_in_beat.h"
#include "platform/release/system.h"
#include "release/picture.h"
#include <string.h>

// ---- What the engine asks for. It can ask only for what was packed. ----

static const shader_source *provide_shader(void *user, const char *path, error *err) {
    (void)err;
    const packed_shader *shader = ((packed_show *)user)->shaders.items;
    while (strcmp(shader->path, path) != 0) shader++;
    return &shader->source;
}

static const pass_graph *provide_graph(void *user, const char *path) {
    const packed_graph *import = ((packed_show *)user)->graphs.items;
    while (strcmp(import->path, path) != 0) import++;
    return &import->graph;
}

static void provide_sound(void *user, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]) {
    (HAS(STAND_IN) ? stand_in_hear : listener_hear)(((packed_show *)user)->ear, view, seconds, out);
}

static void explain(const shader_source *source, const char *log, error *err) {
    (void)source, (void)err;
    system_exit(log);
}

// ---- Assets ----

static void read_value(packed_show *p, param_type type, param_value *value) {
    for (int i = 0; i < 4; i++) value->numbers[i] = (float)data_number(&p->data);
    if (type >= PARAM_TEXT) value->text = data_text(&p->data);
    int image = HAS(IMAGES) && type == PARAM_IMAGE ? data_int(&p->data) : -1;
    if (image >= 0) value->image = &p->images.items[image];
}

static void read_shader(packed_show *p, packed_shader *shader) {
    data_cursor *data = &p->data;
    shader_source *source = &shader->source;
    shader->path = data_text(data);
    source->is_grid = data_int(data);

    const char **parts = NULL;
    source->parts = DATA_ARRAY(data, parts, source->part_count);
    for (int i = 0; i < source->part_count; i++) parts[i] = data_text(data);

    param_desc *params = NULL;
    source->params = DATA_ARRAY(data, params, source->param_count);
    for (param_desc *param = params; param < params + source->param_count; param++) {
        param->name = data_text(data);
        param->type = (param_type)data_int(data);
        read_value(p, param->type, &param->initial);
    }
}

static const uint8_t *read_pixels(data_cursor *data, int faces) {
    int size = 0;
    const uint8_t *pixels = data_bytes(data, &size);
    return (USES(PNG) || USES(JPEG)) && !size ? picture_read(data, faces) : pixels;
}

static void read_pass(data_cursor *data, graph_pass *pass) {
    pass->shader = data_text(data);
    pass->format = (gfx_format)data_int(data);
    pass->cube = data_int(data);
    pass->discards = data_int(data);
    DATA_ARRAY(data, pass->feeds.items, pass->feeds.count);
    for (graph_feed *feed = pass->feeds.items; feed < pass->feeds.items + pass->feeds.count;
         feed++) {
        feed->uniform = data_text(data);
        feed->channel = data_int(data);
        feed->kind = (feed_kind)data_int(data);
        feed->index = data_int(data);
        feed->sampling.filter = (gfx_filter)data_int(data);
        feed->sampling.repeat = data_int(data);
        feed->plays = data_int(data);
    }
}

static void read_graph(data_cursor *data, packed_graph *import) {
    pass_graph *graph = &import->graph;
    import->path = data_text(data);
    graph->pass_count = data_int(data);
    for (int i = 0; i < graph->pass_count; i++) read_pass(data, &graph->passes[i]);
    DATA_ARRAY(data, graph->media.items, graph->media.count);
    for (int i = 0; i < graph->media.count; i++) {
        gfx_texture_desc *media = &graph->media.items[i];

        media->width = data_int(data);
        media->height = data_int(data);
        media->layers = data_int(data);
        media->cube = data_int(data);
        media->format = (gfx_format)data_int(data);
        media->wrap = (gfx_wrap)data_int(data);
        media->mipmaps = data_int(data);
        media->pixels = read_pixels(data, media->cube ? 6 : 1);
    }
}

static void read_assets(packed_show *p) {
    data_cursor *data = &p->data;
    int longest = data_int(data), size = 0;
    const uint8_t *glsl = data_bytes(data, &size);

    if (HAS(IMAGES)) DATA_ARRAY(data, p->images.items, p->images.count);
    for (int i = 0; HAS(IMAGES) && i < p->images.count; i++) {
        p->images.items[i].width = data_int(data);
        p->images.items[i].height = data_int(data);
        p->images.items[i].rgba = read_pixels(data, 1);
    }
    if (HAS(IMPORTS)) DATA_ARRAY(data, p->graphs.items, p->graphs.count);
    for (int i = 0; HAS(IMPORTS) && i < p->graphs.count; i++) read_graph(data, &p->graphs.items[i]);

    DATA_ARRAY(data, p->shaders.items, p->shaders.count);
    for (int i = 0; i < p->shaders.count; i++) {
        char *text = ARENA_NEW(&data->memory, char, longest + 1);
        packed_shader_text(glsl, i, text);
        p->shaders.items[i].source.text = text;
        read_shader(p, &p->shaders.items[i]);
    }
}

// ---- The timeline ----

static int param_named(const module *owner, const char *name) {
    int param = 0;
    while (strcmp(owner->params.items[param].name, name) != 0) param++;
    return param;
}

// Only those that are not the declared ones were written.
static param_value *read_values(packed_show *p, const module *owner) {
    param_value *values =
        arena_copy(&p->data.memory, owner->initial, (size_t)owner->params.count * sizeof *values);
    for (const char *name = NULL; *(name = data_text(&p->data));) {
        int param = param_named(owner, name);
        read_value(p, owner->params.items[param].type, &values[param]);
        if (HAS(TRACKS)) values[param].pinned = data_int(&p->data);
    }
    return values;
}

static module *read_module(packed_show *p) {
    data_cursor *data = &p->data;
    module_source source = {.native = release_natives[data_int(data)]};
    source.shader = data_text(data);
    if (!*source.shader) source.shader = NULL;
    module *described = module_load(&p->show.library, source, NULL);
    described->initial = read_values(p, described);

    for (const char *name = NULL; HAS(TRACKS) && *(name = data_text(data));) {
        param_track *track = LIST_PUSH(&data->memory, p->show.tracks);
        track->owner = described;
        track->param = param_named(described, name);
        track->component = data_int(data);
        described->params.items[track->param].min = (float)data_number(data);
        described->params.items[track->param].max = (float)data_number(data);
    }
    return described;
}

static void read_modules(packed_show *p, module_list *list) {
    DATA_ARRAY(&p->data, list->items, list->count);
    for (int i = 0; i < list->count; i++) list->items[i] = read_module(p);
}

static production_row *read_rows(packed_show *p, int *count) {
    data_cursor *data = &p->data;
    production_row *rows = data_array(data, sizeof *rows, count);
    for (production_row *row = rows; row < rows + *count; row++) {
        row->label = data_text(data);
        row->scene = data_int(data);
        row->transition = data_int(data);
        row->start_beat = data_number(data);
        row->beats = data_number(data);
        row->transition_beats = data_number(data);
        production_time_row(&p->show, row);
        row->values = read_values(p, p->show.scenes.items[row->scene]);
        if (HAS(POST)) row->post = read_values(p, p->show.post);
        if (HAS(CAMERA_KEYS)) DATA_LIST(data, CAMERA_KEY_LAYOUT, row->camera_keys);
        if (HAS(OVERLAYS)) row->overlays.items = read_rows(p, &row->overlays.count);
    }
    return rows;
}

void packed_show_read(packed_show *p) {
    production *show = &p->show;
    data_cursor *data = &p->data;
    data->next = release_data;
    show->assets = (asset_provider){p, provide_shader, explain, HAS(HEARING) ? provide_sound : NULL,
                                    HAS(IMPORTS) ? provide_graph : NULL};
    show->library.memory = &data->memory;
    show->library.assets = &show->assets;
    read_assets(p);

    show->title = data_text(data);
    show->duration = data_number(data);
    show->sync = sync_map_from(&data->memory, song_read(&p->song, data));
    if (HAS(HEARING))
        p->ear = listener_create(
            &data->memory, (heard_song){p->song.stereo, p->song.frames, song_await, &p->song});

    if (HAS(POST)) show->post = read_module(p);
    read_modules(p, &show->scenes);
    if (HAS(TRANSITIONS)) read_modules(p, &show->transitions);
    show->rows.items = read_rows(p, &show->rows.count);
    if (HAS(TRACKS)) show->rows_per_beat = data_number(data);
    for (int i = 0; HAS(TRACKS) && i < show->tracks.count; i++)
        DATA_LIST(data, KEY_LAYOUT, show->tracks.items[i].keys);
}

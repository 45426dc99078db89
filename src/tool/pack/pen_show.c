#include "tool/pack/pen.h"

#include <assert.h>
#include <string.h>

// ---- Assets ----

static void write_value(data_pen *pen, param_type type, const param_value *value) {
    // An image's numbers only say when its file was saved.
    for (int i = 0; i < 4; i++) pen_float(pen, type == PARAM_IMAGE ? 0 : value->numbers[i]);
    if (type >= PARAM_TEXT) pen_text(pen, value->text);
    if (type != PARAM_IMAGE) return;
    const project *p = pen->found->opened;
    int image = p->images.count - 1;
    while (image >= 0 && p->images.items[image].image != value->image) image--;
    pen_number(pen, image);
}

static void write_shader(data_pen *pen, const surveyed_shader *shader) {
    const shader_source *source = shader->source;
    pen_text(pen, shader->path);
    pen_number(pen, source->is_grid);
    pen_number(pen, source->part_count);
    for (int i = 0; i < source->part_count; i++) pen_text(pen, source->parts[i]);
    int declared = 0;
    for (int i = 0; i < source->param_count; i++) declared += shader->declares[i];
    pen_number(pen, declared);
    for (int i = 0; i < source->param_count; i++) {
        if (!shader->declares[i]) continue;
        pen_text(pen, source->params[i].name);
        pen_number(pen, source->params[i].type);
        write_value(pen, source->params[i].type, &source->params[i].initial);
    }
}

static void write_pass(data_pen *pen, const graph_pass *pass) {
    pen_text(pen, pass->shader);
    const int numbers[] = {(int)pass->format, pass->cube, pass->discards, pass->feeds.count};
    for (int i = 0; i < COUNT_OF(numbers); i++) pen_number(pen, numbers[i]);
    for (const graph_feed *feed = pass->feeds.items; feed < pass->feeds.items + pass->feeds.count;
         feed++) {
        pen_text(pen, feed->uniform);
        const int fields[] = {feed->channel,         (int)feed->kind,
                              feed->index,           (int)feed->sampling.filter,
                              feed->sampling.repeat, feed->plays};
        for (int i = 0; i < COUNT_OF(fields); i++) pen_number(pen, fields[i]);
    }
}

static void write_graph(data_pen *pen, const import *in) {
    const pass_graph *graph = &in->picture;
    pen_text(pen, in->path);
    pen_number(pen, graph->pass_count);
    for (int i = 0; i < graph->pass_count; i++) write_pass(pen, &graph->passes[i]);
    pen_number(pen, graph->media.count);
    for (int i = 0; i < graph->media.count; i++) {
        const gfx_texture_desc *media = &graph->media.items[i];
        assert(media->format == GFX_RGBA8 || media->format == GFX_SRGBA8);
        const int fields[] = {media->width,       media->height,    media->layers, media->cube,
                              (int)media->format, (int)media->wrap, media->mipmaps};
        for (int k = 0; k < COUNT_OF(fields); k++) pen_number(pen, fields[k]);
        int depth = media->cube ? 6 : max_int(media->layers, 1);
        pen_picture(pen, (param_image){media->width, media->height, media->pixels}, depth,
                    media->layers ? (name_list){0} : in->inputs);
    }
}

static void write_glsl(data_pen *pen, const minified *glsl) {
    pen_number(pen, (double)glsl->longest);
    pen_bytes(pen, glsl->bytes, glsl->size);
    int start = pen->bytes.count - (int)glsl->size;
    for (int i = 0; i < glsl->spans.count; start += (int)glsl->spans.items[i++].size) {
        const minify_span *span = &glsl->spans.items[i];
        bool is_own = span->shader >= 0 && span->users == 1;
        *LIST_PUSH(pen->memory, pen->spans) =
            is_own ? (data_span){start, NULL, pen->found->shaders.items[span->shader].path}
                   : (data_span){start, "shared GLSL", "(included by several)"};
    }
}

static void write_assets(data_pen *pen, const minified *glsl) {
    const survey *found = pen->found;
    const project *p = found->opened;
    pen_mark(pen, "shared GLSL", NULL);
    write_glsl(pen, glsl);

    pen_mark(pen, "images", NULL);
    if (survey_has(found, FEATURE_IMAGES)) pen_number(pen, p->images.count);
    for (int i = 0; i < p->images.count; i++) {
        const param_image *image = p->images.items[i].image;
        pen_number(pen, image->width);
        pen_number(pen, image->height);
        pen_picture(pen, *image, 1, (name_list){&p->images.items[i].path, 1, 1});
    }
    if (survey_has(found, FEATURE_IMPORTS)) pen_number(pen, p->imports.count);
    for (int i = 0; i < p->imports.count; i++) write_graph(pen, p->imports.items[i]);

    pen_mark(pen, "shaders' paths and parameters", NULL);
    pen_number(pen, found->shaders.count);
    for (int i = 0; i < found->shaders.count; i++) write_shader(pen, &found->shaders.items[i]);
}

// ---- The timeline ----

static bool same_value(const param_value *a, const param_value *b) {
    bool same = a->image == b->image && a->pinned == b->pinned && a->text == b->text;
    for (int i = 0; i < 4; i++) same = same && a->numbers[i] == b->numbers[i];
    return same;
}

// Those that differ from `before`, or if that is NULL from what was declared.
static void write_values(data_pen *pen, const module *owner, const param_value *values,
                         const param_value *before) {
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        if (same_value(&values[i], before ? &before[i] : &param->initial) ||
            !survey_keeps_param(pen->found, owner, param->name))
            continue;
        pen_text(pen, param->name);
        write_value(pen, param->type, &values[i]);
        if (survey_has(pen->found, FEATURE_TRACKS)) pen_number(pen, values[i].pinned);
    }
    pen_text(pen, "");
}

typedef LIST(const param_track *) track_list;

static void write_module(data_pen *pen, const module *described, track_list *written) {
    const production *show = &pen->found->opened->show;
    pen_number(pen, survey_native(pen->found, described));
    pen_text(pen, described->source.shader);
    write_values(pen, described, described->initial, NULL);
    for (int i = 0; i < show->tracks.count; i++) {
        const param_track *track = &show->tracks.items[i];
        if (track->owner != described || !track->keys.count) continue;
        const param_desc *param = &described->params.items[track->param];
        if (!survey_keeps_param(pen->found, described, param->name)) continue;
        pen_text(pen, param->name);
        pen_number(pen, track->component);
        pen_float(pen, param->min);
        pen_float(pen, param->max);
        *LIST_PUSH(pen->memory, *written) = track;
    }
    if (survey_has(pen->found, FEATURE_TRACKS)) pen_text(pen, "");
}

static void write_modules(data_pen *pen, const module_list *list, track_list *written) {
    pen_number(pen, list->count);
    for (int i = 0; i < list->count; i++) write_module(pen, list->items[i], written);
}

static void write_rows(data_pen *pen, const production_row *rows, int count) {
    const survey *found = pen->found;
    const production *show = &found->opened->show;
    pen_number(pen, count);
    for (int i = 0; i < count; i++) {
        const production_row *row = &rows[i];
        const module *scene = show->scenes.items[row->scene];
        pen_text(pen, row->label);
        const double numbers[] = {row->scene, row->transition, row->start_beat, row->beats,
                                  row->transition_beats};
        for (int k = 0; k < COUNT_OF(numbers); k++) pen_number(pen, numbers[k]);
        write_values(pen, scene, row->values, scene->initial);
        if (survey_has(found, FEATURE_POST))
            write_values(pen, show->post, row->post, show->post->initial);
        if (survey_has(found, FEATURE_CAMERA_KEYS))
            PEN_TABLE(pen, CAMERA_KEY_LAYOUT, row->camera_keys.items, row->camera_keys.count);
        if (survey_has(found, FEATURE_OVERLAYS))
            write_rows(pen, row->overlays.items, row->overlays.count);
    }
}

bool pen_show(data_pen *pen, const minified *glsl, error *err) {
    const survey *found = pen->found;
    const production *show = &found->opened->show;
    write_assets(pen, glsl);

    pen_mark(pen, "timeline", NULL);
    pen_text(pen, show->title);
    pen_number(pen, show->duration);
    if (!pen_song(pen, err)) return false;

    pen_mark(pen, "timeline", NULL);
    track_list tracks = {0};
    if (survey_has(found, FEATURE_POST)) write_module(pen, show->post, &tracks);
    write_modules(pen, &show->scenes, &tracks);
    if (survey_has(found, FEATURE_TRANSITIONS)) write_modules(pen, &show->transitions, &tracks);
    write_rows(pen, show->rows.items, show->rows.count);

    pen_mark(pen, "tracks", NULL);
    if (survey_has(found, FEATURE_TRACKS)) pen_number(pen, show->rows_per_beat);
    for (int i = 0; i < tracks.count; i++)
        PEN_TABLE(pen, KEY_LAYOUT, tracks.items[i]->keys.items, tracks.items[i]->keys.count);
    return true;
}

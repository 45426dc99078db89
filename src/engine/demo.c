// One frame: the row and its `+` rows, the transition from the row before, then the post chain.
#include "engine/demo.h"

#include "engine/renew.h"
#include <string.h>

struct demo {
    arena memory;
    const production *show;
    module_runner runner;

    // Of the frame being drawn.
    demo_request request;
    arena scratch;
    camera_pose camera;
    error *err;
    bool ok;
};

demo *demo_create(const production *show, gfx_context *gfx, const bake_store *store) {
    arena memory = {0};
    demo *d = ARENA_NEW(&memory, demo, 1);
    d->memory = memory;
    d->show = show;
    d->runner.library = (module_library){.memory = &d->memory, .gfx = gfx, .assets = &show->assets};
    d->runner.sync = &show->sync;
    d->runner.store = store;
    return d;
}

void demo_destroy(demo *d) {
    if (!d) return;
    runner_free(&d->runner);
    arena_free(&d->scratch);
    arena_free(&d->memory);
}

bool demo_switch(demo *d, const production *show, error *err) {
    if (!runner_renew(&d->runner, &show->library, err)) return false;
    d->show = show;
    d->runner.sync = &show->sync;
    return true;
}

static module *need(demo *d, module_source source) {
    module_library *library = &d->runner.library;
    for (int i = 0; i < library->modules.count && d->ok; i++) {
        module_source loaded = library->modules.items[i]->source;
        if (source.native ? loaded.native == source.native
                          : loaded.shader && strcmp(loaded.shader, source.shader) == 0)
            return library->modules.items[i];
    }
    module *loaded = d->ok ? module_load(library, source, d->err) : NULL;
    d->ok = loaded != NULL;
    return loaded;
}

static gfx_texture borrow_target(demo *d, gfx_format format) {
    gfx_texture_desc desc = {"the frame", d->request.width, d->request.height, .format = format};
    return texture_pool_borrow(&d->runner.pool, d->runner.library.gfx, &desc);
}

// The frame as a row sees it at `seconds`, with a fresh target.
static scene_frame frame_in_row(demo *d, const production_row *row, double seconds,
                                gfx_format format) {
    double time = fmax(seconds - row->start, 0);
    return (scene_frame){
        .time = (float)time,
        .duration = (float)row->duration,
        .progress = (float)(time / row->duration),
        .beat = (float)fmax(sync_beat_at(&d->show->sync, seconds) - row->start_beat, 0),
        .beats = (float)row->beats,
        .width = d->request.width,
        .height = d->request.height,
        .quality = d->request.quality,
        .hdr = borrow_target(d, format),
    };
}

static gfx_texture run(demo *d, module *drawn, const param_value *values, scene_frame frame,
                       draw_extras extras) {
    extras.song_seconds = d->request.seconds;
    extras.live = d->request.live;
    if (drawn) runner_draw(&d->runner, drawn, values, frame, extras);
    return frame.hdr;
}

static int rows_showing(const production *show, int scene) {
    int count = 0;
    for (int i = 0; i < show->rows.count; i++) {
        const production_row *row = &show->rows.items[i];
        count += row->scene == scene;
        for (int k = 0; k < row->overlays.count; k++)
            count += row->overlays.items[k].scene == scene;
    }
    return count;
}

static gfx_texture draw_scene(demo *d, const production_row *row, double seconds) {
    const production *show = d->show;
    const module *described = show->scenes.items[row->scene];
    module *scene = need(d, described->source);
    if (scene) scene->most_bakes = rows_showing(show, row->scene);
    scene_frame frame = frame_in_row(d, row, seconds, GFX_RGBA16F);

    camera_pose keyed;
    draw_extras extras = {0};
    if (row->camera_keys.count) keyed = production_camera(row, frame.beat), extras.camera = &keyed;
    if (row == &show->rows.items[production_row_at(show, d->request.seconds)]) {
        extras.camera_used = &d->camera;
        if (d->request.camera) extras.camera = d->request.camera;
    }
    return run(d, scene, production_values(show, described, row->values, seconds, &d->scratch),
               frame, extras);
}

// From 0 to 1 through the row's way in, and 1 ever after.
static float arrival(const demo *d, const production_row *row, double seconds) {
    if (row->transition < 0 || d->request.alone) return 1;
    return saturate((float)((seconds - row->start) / row->transition_duration));
}

static gfx_texture draw_transition(demo *d, const production_row *row, double seconds,
                                   gfx_texture outgoing, gfx_texture incoming) {
    const module *described = d->show->transitions.items[row->transition];
    module *transition = need(d, described->source);
    production_row span = *row;
    span.beats = row->transition_beats;
    span.duration = row->transition_duration;
    return run(d, transition, described->initial, frame_in_row(d, &span, seconds, GFX_RGBA16F),
               (draw_extras){.inputs = GFX_INPUTS(gfx_sampler("outgoing", outgoing),
                                                  gfx_sampler("incoming", incoming))});
}

static gfx_texture draw_overlay(demo *d, const production_row *overlay, double seconds,
                                gfx_texture below) {
    gfx_texture both = draw_scene(d, overlay, seconds);
    const module *copy = need(d, (module_source){"copy", NULL, "post/copy.frag"});
    if (!copy) return below;
    gfx_pass(d->runner.library.gfx, &(gfx_pass_desc){
                                        .label = "+ row",
                                        .program = copy->program,
                                        .target = both,
                                        .blend = GFX_BLEND_UNDER,
                                        .inputs = GFX_INPUTS(gfx_sampler("picture", below)),
                                    });
    if (arrival(d, overlay, seconds) >= 1) return both;
    return draw_transition(d, overlay, seconds, below, both);
}

static gfx_texture draw_row(demo *d, const production_row *row, double seconds) {
    gfx_texture picture = draw_scene(d, row, seconds);
    // A `+` row that lasts to the end of its row runs on with it.
    double instant = fmin(seconds + SYNC_TOLERANCE, row->start + row->duration - SYNC_TOLERANCE);
    for (int i = 0; i < row->overlays.count; i++) {
        const production_row *overlay = &row->overlays.items[i];
        if (instant >= overlay->start && instant < overlay->start + overlay->duration)
            picture = draw_overlay(d, overlay, seconds, picture);
    }
    return picture;
}

// The post chain's settings glide from one row's to the next across the transition.
static gfx_texture draw_post(demo *d, const production_row *before, const production_row *row,
                             gfx_texture picture) {
    const module *post = d->show->post;
    double seconds = d->request.seconds;
    const param_value *from = production_values(d->show, post, before->post, seconds, &d->scratch);
    param_value *values = production_values(d->show, post, row->post, seconds, &d->scratch);
    for (int i = 0; i < post->params.count; i++)
        for (int k = 0; k < 4; k++)
            values[i].numbers[k] =
                mix(from[i].numbers[k], values[i].numbers[k], arrival(d, row, seconds));
    return run(d, need(d, post->source), values, frame_in_row(d, row, seconds, GFX_RGBA8),
               (draw_extras){.inputs = GFX_INPUTS(gfx_sampler("picture", picture))});
}

static void begin_frame(demo *d, const demo_request *request, error *err) {
    if (request->width != d->request.width || request->height != d->request.height ||
        request->quality != d->request.quality)
        texture_pool_free(&d->runner.pool, d->runner.library.gfx);
    texture_pool_return_since(&d->runner.pool, 0);
    arena_free(&d->scratch);
    d->camera = (camera_pose){0};
    d->request = *request;
    d->err = err;
    d->ok = true;
}

bool demo_draw(demo *d, const demo_request *request, demo_frame *frame, error *err) {
    const production *show = d->show;
    gfx_context *gfx = d->runner.library.gfx;
    begin_frame(d, request, err);
    double seconds = request->seconds;
    int index = production_row_at(show, seconds);
    const production_row *row = &show->rows.items[index], *before = row;
    frame->hdr = draw_row(d, row, seconds);
    if (arrival(d, row, seconds) < 1) {
        gfx_texture outgoing;
        if (index > 0 || request->looped) {
            before = &show->rows.items[(index > 0 ? index : show->rows.count) - 1];
            outgoing = draw_row(d, before, index > 0 ? seconds : seconds + show->duration);
        } else {
            outgoing = borrow_target(d, GFX_RGBA16F);
            gfx_clear(gfx, outgoing);
        }
        frame->hdr = draw_transition(d, row, seconds, outgoing, frame->hdr);
    }
    frame->camera = d->camera;
    frame->screen = draw_post(d, before, row, frame->hdr);
    return d->ok && gfx_check(gfx, err);
}

bool demo_prepare_row(demo *d, int row, quality_level quality, error *err) {
    enum { INSTANTS = 6 };
    const production_row *prepared = &d->show->rows.items[row];
    demo_request request = {.width = 128, .height = 72, .quality = quality};
    demo_frame frame;
    for (int i = 0; i < INSTANTS + prepared->overlays.count; i++) {
        request.seconds = i < INSTANTS
                              ? prepared->start + prepared->duration * 0.99 * i / (INSTANTS - 1)
                              : prepared->overlays.items[i - INSTANTS].start;
        if (!demo_draw(d, &request, &frame, err)) return false;
    }
    return true;
}

bool demo_draw_loading(demo *d, float progress, int width, int height, gfx_texture *screen,
                       error *err) {
    begin_frame(d, &(demo_request){.width = width, .height = height}, err);
    module *bar = need(d, (module_source){"loading", NULL, "post/loading.frag"});
    scene_frame frame = {
        .progress = progress, .width = width, .height = height, .hdr = borrow_target(d, GFX_RGBA8)};
    *screen = run(d, bar, NULL, frame, (draw_extras){0});
    return d->ok && gfx_check(d->runner.library.gfx, err);
}

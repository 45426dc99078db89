// One frame: the row and its `+` rows, the transition from the row before, then the post chain.
#include "engine/demo.h"

#include "engine/post.h"
#include "engine/renew.h"
#include "engine/shutter.h"

enum { FEW_SAMPLES = 4 };

typedef enum {
    LIGHT,    // Linear, and bound for the post chain.
    FINISHED, // Linear, and needs only encoding.
    BYTES,    // Ready for the screen.
} layer_state;

// A picture on its way to the screen, and the row whose post chain it would go through.
typedef struct {
    gfx_texture texture;
    layer_state state;
    const production_row *row;
    double seconds;
} layer;

struct demo {
    arena memory;
    const production *show;
    module_runner runner;

    // Of the frame being drawn.
    demo_request request;
    arena scratch;
    vec2s shift; // Of the sample.
    camera_pose camera;
    bool unfinished;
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

void demo_use_threads(demo *d, parallel_runner threads) { d->runner.threads = threads; }

bool demo_switch(demo *d, const production *show, error *err) {
    if (!runner_renew(&d->runner, &show->library, err)) return false;
    d->show = show;
    d->runner.sync = &show->sync;
    return true;
}

// A release ends at once if a module does not load.
static bool is_sound(const demo *d) { return !HAS(TOOL) || d->ok; }

static module *need(demo *d, module_source source) {
    module_library *library = &d->runner.library;
    for (int i = 0; i < library->modules.count && is_sound(d); i++)
        if (module_same_source(library->modules.items[i]->source, source))
            return library->modules.items[i];
    module *loaded = is_sound(d) ? module_load(library, source, d->err) : NULL;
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
    scene_frame frame = production_frame(d->show, row, seconds);
    frame.width = d->request.width;
    frame.height = d->request.height;
    frame.quality = d->request.quality;
    frame.hdr = borrow_target(d, format);
    return frame;
}

static gfx_texture run(demo *d, module *drawn, const param_value *values, scene_frame frame,
                       draw_extras extras) {
    extras.song_seconds = d->request.seconds;
    if (HAS(TOOL)) extras.live = d->request.live;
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

static simulation_goal goal_in_row(const demo *d, const production_row *row) {
    const demo_request *request = &d->request;
    bool sized = request->simulation_width > 0 && request->simulation_height > 0;
    return (simulation_goal){.show = d->show,
                             .row = row,
                             .width = sized ? request->simulation_width : request->width,
                             .height = sized ? request->simulation_height : request->height,
                             .live = request->live,
                             .catch_up = request->catch_up,
                             .rehearsing = request->rehearsing};
}

// A scene that runs on under the next row's transition keeps the focus that it ended with.
static void defocus(demo *d, const production_row *row, double seconds, scene_frame frame,
                    gfx_texture depth, camera_pose camera) {
    const module *post = d->show->post;
    camera_view view = camera_view_from(camera, 1);
    seconds = fmin(seconds, row->start + row->duration - 2 * SYNC_TOLERANCE);
    run(d, need(d, post->source), production_values(d->show, post, row->post, seconds, &d->scratch),
        frame,
        (draw_extras){
            .draw = post_defocus,
            .inputs = GFX_INPUTS(gfx_sampler("picture", frame.hdr), gfx_sampler("depth", depth),
                                 gfx_vec2("camera_clip", VEC2(view.near_clip, view.far_clip)))});
}

static void show_watcher(const demo *d, const production_row *row, const module *drawn,
                         gfx_texture output) {
    const output_watcher *watcher = &d->request.watcher;
    if (HAS(TOOL) && watcher->see && d->ok) watcher->see(watcher->user, row, drawn, output);
}

static layer draw_scene(demo *d, const production_row *row, double seconds) {
    const production *show = d->show;
    const module *described = show->scenes.items[row->scene];
    module *scene = need(d, described->source);
    if (scene) scene->most_bakes = rows_showing(show, row->scene);
    bool as_is = HAS(AS_IS) && described->source.native && described->source.native->as_is;
    bool unclamped =
        HAS(TOOL) && described->graph && d->request.watcher.see; // Bytes would hide a NaN.
    gfx_format format = unclamped ? GFX_RGBA32F : as_is ? GFX_RGB8 : GFX_RGBA16F;
    scene_frame frame = frame_in_row(d, row, seconds, format);

    camera_pose keyed, used = {0};
    simulation_goal goal;
    if (HAS(SIMULATIONS)) goal = goal_in_row(d, row);
    frame_depth depth = {0};
    if (USES(SOLIDS)) depth.texture = borrow_target(d, GFX_DEPTH);
    draw_extras extras = {.goal = &goal, .depth = &depth, .camera_used = &used, .shift = d->shift};
    if (HAS(CAMERA_KEYS) && row->camera_keys.count)
        keyed = production_camera(row, frame.beat), extras.camera = &keyed;
    bool playing =
        HAS(TOOL) && row == &show->rows.items[production_row_at(show, d->request.seconds)];
    if (playing && d->request.camera) extras.camera = d->request.camera;
    run(d, scene, production_values(show, described, row->values, seconds, &d->scratch), frame,
        extras);
    show_watcher(d, row, described, frame.hdr);
    if (unclamped) {
        gfx_texture floats = frame.hdr;
        gfx_stretch(d->runner.library.gfx, floats, frame.hdr = borrow_target(d, GFX_RGB8));
    }
    if (playing) d->camera = used;
    if (HAS(DEFOCUS) && depth.asked_for && used.focal > 0 && !as_is && row->post)
        defocus(d, row, seconds, frame, depth.texture, used);
    if (HAS(SIMULATIONS)) d->unfinished |= goal.abandoned;
    return (layer){frame.hdr, as_is ? BYTES : LIGHT, row, seconds};
}

// From 0 to 1 through the row's way in, and 1 ever after.
static float arrival(const demo *d, const production_row *row, double seconds) {
    if (!HAS(TRANSITIONS) || row->transition < 0 || d->request.alone) return 1;
    return saturate((float)((seconds - row->start) / row->transition_duration));
}

// The post chain's settings glide from one row's to the next across the transition.
static gfx_texture draw_post(demo *d, const production_row *before, const production_row *row,
                             double seconds, gfx_texture light) {
    const module *post = d->show->post;
    const param_value *from = production_values(d->show, post, before->post, seconds, &d->scratch);
    param_value *values = production_values(d->show, post, row->post, seconds, &d->scratch);
    for (int i = 0; i < post->params.count; i++)
        for (int k = 0; k < 4; k++)
            values[i].numbers[k] =
                mix(from[i].numbers[k], values[i].numbers[k], arrival(d, row, seconds));
    return run(d, need(d, post->source), values, frame_in_row(d, row, seconds, GFX_RGBA8),
               (draw_extras){.inputs = GFX_INPUTS(gfx_sampler("picture", light))});
}

static gfx_texture convert(demo *d, module_source filter, gfx_texture picture, gfx_format format) {
    scene_frame frame = {
        .width = d->request.width, .height = d->request.height, .hdr = borrow_target(d, format)};
    return run(d, need(d, filter), NULL, frame,
               (draw_extras){.inputs = GFX_INPUTS(gfx_sampler("picture", picture))});
}

static gfx_texture as_bytes(demo *d, layer picture) {
    if (picture.state == BYTES) return picture.texture;
    if (!HAS(AS_IS) || (HAS(POST) && picture.state == LIGHT))
        return draw_post(d, picture.row, picture.row, picture.seconds, picture.texture);
    return convert(d, (module_source){"encode", NULL, "post/encode.frag"}, picture.texture,
                   GFX_RGBA8);
}

// In a linear state, to be mixed with `other`. If either is finished then both must be: so an
// import never meets the post chain, and a mixture ends on the very bytes of the picture alone.
static layer to_mix_with(demo *d, layer picture, layer other) {
    if (!HAS(AS_IS) || picture.state == FINISHED ||
        (picture.state == LIGHT && other.state == LIGHT))
        return picture;
    picture.texture = convert(d, (module_source){"decode", NULL, "post/decode.frag"},
                              as_bytes(d, picture), GFX_RGBA16F);
    picture.state = FINISHED;
    return picture;
}

static layer draw_transition(demo *d, const production_row *row, double seconds, layer outgoing,
                             layer incoming) {
    outgoing = to_mix_with(d, outgoing, incoming);
    incoming = to_mix_with(d, incoming, outgoing);
    const module *described = d->show->transitions.items[row->transition];
    module *transition = need(d, described->source);
    production_row span = *row;
    span.beats = row->transition_beats;
    span.duration = row->transition_duration;
    incoming.texture =
        run(d, transition, described->initial, frame_in_row(d, &span, seconds, GFX_RGBA16F),
            (draw_extras){.inputs = GFX_INPUTS(gfx_sampler("outgoing", outgoing.texture),
                                               gfx_sampler("incoming", incoming.texture))});
    show_watcher(d, row, described, incoming.texture);
    return incoming;
}

static layer draw_overlay(demo *d, const production_row *overlay, double seconds, layer below) {
    layer both = draw_scene(d, overlay, seconds);
    const module *copy = need(d, (module_source){"copy", NULL, "post/copy.frag"});
    if (!copy) return below;
    if (both.state == LIGHT) { // An import is opaque.
        below = to_mix_with(d, below, both);
        gfx_pass(d->runner.library.gfx,
                 &(gfx_pass_desc){
                     .label = "+ row",
                     .program = copy->program,
                     .target = both.texture,
                     .blend = GFX_BLEND_UNDER,
                     .inputs = GFX_INPUTS(gfx_sampler("picture", below.texture),
                                          gfx_float("sample_shift", 0)),
                 });
        both = (layer){both.texture, below.state, below.row, below.seconds};
    }
    if (arrival(d, overlay, seconds) >= 1) return both;
    return draw_transition(d, overlay, seconds, below, both);
}

static layer draw_row(demo *d, const production_row *row, double seconds) {
    layer picture = draw_scene(d, row, seconds);
    // A `+` row that lasts to the end of its row runs on with it.
    double instant = fmin(seconds + SYNC_TOLERANCE, row->start + row->duration - SYNC_TOLERANCE);
    for (int i = 0; HAS(OVERLAYS) && i < row->overlays.count; i++) {
        const production_row *overlay = &row->overlays.items[i];
        if (instant >= overlay->start && instant < overlay->start + overlay->duration)
            picture = draw_overlay(d, overlay, seconds, picture);
    }
    return picture;
}

static void begin_frame(demo *d, const demo_request *request, error *err) {
    if (request->width != d->request.width || request->height != d->request.height ||
        request->quality != d->request.quality)
        texture_pool_free(&d->runner.pool, d->runner.library.gfx);
    texture_pool_return_since(&d->runner.pool, 0);
    if (HAS(TOOL) && request->wipe) texture_pool_wipe(&d->runner.pool, d->runner.library.gfx);
    arena_free(&d->scratch);
    if (HAS(SIMULATIONS)) d->runner.simulations.frame++;
    if (HAS(TOOL)) d->camera = (camera_pose){0};
    if (HAS(TOOL)) d->runner.deaf = request->deaf;
    d->unfinished = false;
    d->request = *request;
    d->err = err;
    d->ok = true;
}

// The row that the one at `index` takes over from. NULL if it comes from black.
static const production_row *row_before(const demo *d, int index) {
    if (index == 0 && !(HAS(TOOL) && d->request.looped)) return NULL;
    return &d->show->rows.items[(index > 0 ? index : d->show->rows.count) - 1];
}

// All of the request's instant but its post chain.
static layer draw_instant(demo *d, int index) {
    const production_row *row = &d->show->rows.items[index], *before = row_before(d, index);
    double seconds = d->request.seconds;
    layer picture = draw_row(d, row, seconds);
    if (arrival(d, row, seconds) >= 1) return picture;
    layer outgoing = {.state = picture.state == LIGHT ? LIGHT : FINISHED};
    if (before) {
        outgoing = draw_row(d, before, index > 0 ? seconds : seconds + d->show->duration);
    } else {
        outgoing.texture = borrow_target(d, GFX_RGBA16F);
        gfx_clear(d->runner.library.gfx, outgoing.texture);
    }
    return draw_transition(d, row, seconds, outgoing, picture);
}

// The mean of the request's samples, in linear light. Half floats can sum only a few shares well.
static layer draw_samples(demo *d, int index) {
    gfx_context *gfx = d->runner.library.gfx;
    const production_row *row = &d->show->rows.items[index];
    module *scene = need(d, d->show->scenes.items[row->scene]->source);
    module *share = need(d, (module_source){"share", NULL, "post/share.frag"});
    if (!d->ok) return draw_instant(d, index);
    double seconds = d->request.seconds;
    int count = d->request.samples;
    time_span open = shutter_span(d->show, &d->runner, scene, seconds, d->request.shutter);

    gfx_texture sum = borrow_target(d, count > FEW_SAMPLES ? GFX_RGBA32F : GFX_RGBA16F);
    gfx_clear(gfx, sum);
    layer sample = {0};
    for (int i = 0; i < count && d->ok; i++) {
        int loans = d->runner.pool.loans;
        d->request.seconds = open.from + (open.to - open.from) * (i + 0.5) / count;
        d->shift = shutter_shift(i, count);
        sample = draw_instant(d, index);
        sample = to_mix_with(d, sample, sample);
        gfx_pass(gfx, &(gfx_pass_desc){.label = "samples",
                                       .program = share->program,
                                       .target = sum,
                                       .blend = GFX_BLEND_ADD,
                                       .inputs = GFX_INPUTS(gfx_sampler("picture", sample.texture),
                                                            gfx_float("share", 1 / (float)count),
                                                            gfx_float("sample_shift", 0))});
        texture_pool_return_since(&d->runner.pool, loans);
    }
    d->request.seconds = seconds;
    d->shift = VEC2(0, 0);
    layer mean = {sum, sample.state, row, seconds};
    if (count > FEW_SAMPLES) gfx_stretch(gfx, sum, mean.texture = borrow_target(d, GFX_RGBA16F));
    return mean;
}

bool demo_draw(demo *d, const demo_request *request, demo_frame *frame, error *err) {
    const production *show = d->show;
    begin_frame(d, request, err);
    int index = production_row_at(show, request->seconds);
    const production_row *row = &show->rows.items[index], *before = row_before(d, index);
    bool sampled = HAS(TOOL) && request->samples > 1 && !production_has_hard_pixels(show, row);
    layer picture = sampled ? draw_samples(d, index) : draw_instant(d, index);
    *frame = (demo_frame){.camera = d->camera, .unfinished = d->unfinished};
    if (picture.state == LIGHT) frame->hdr = picture.texture;
    frame->screen =
        !HAS(AS_IS) || (HAS(POST) && picture.state == LIGHT)
            ? draw_post(d, before ? before : row, row, request->seconds, picture.texture)
            : as_bytes(d, picture);
    return is_sound(d) && gfx_check(d->runner.library.gfx, err);
}

static void expect_module(demo *d, const module *described) {
    module_library *library = &d->runner.library;
    for (int i = 0; i < described->programs.count; i++)
        shelf_expect(&library->programs, library->gfx, &described->programs.items[i]);
    for (int i = 0; i < described->parts.count; i++) expect_module(d, described->parts.items[i]);
}

static void expect_row(demo *d, const production_row *row) {
    expect_module(d, d->show->scenes.items[row->scene]);
    if (row->transition >= 0) expect_module(d, d->show->transitions.items[row->transition]);
    for (int i = 0; i < row->overlays.count; i++) expect_row(d, &row->overlays.items[i]);
}

void demo_compile_ahead(demo *d, int row) {
    expect_row(d, &d->show->rows.items[row]);
    if (d->show->post) expect_module(d, d->show->post);
}

bool demo_prepare_row(demo *d, int row, quality_level quality, error *err) {
    enum { INSTANTS = 6 };
    const production_row *prepared = &d->show->rows.items[row];
    // No side is a power of two: Mesa compiles a shader afresh for textures that are not.
    demo_request request = {
        .width = 120, .height = 68, .quality = quality, .rehearsing = true, .deaf = HAS(TOOL)};
    demo_frame frame;
    for (int i = 0; i < INSTANTS + prepared->overlays.count; i++) {
        request.seconds = i < INSTANTS
                              ? prepared->start + prepared->duration * 0.99 * i / (INSTANTS - 1)
                              : prepared->overlays.items[i - INSTANTS].start;
        if (!demo_draw(d, &request, &frame, err)) return false;
    }
    return true;
}

void demo_tidy(demo *d) { shelf_rest(&d->runner.library.programs, d->runner.library.gfx); }

bool demo_draw_loading(demo *d, float progress, int width, int height, gfx_texture *screen,
                       error *err) {
    begin_frame(d, &(demo_request){.width = width, .height = height}, err);
    module *bar = need(d, (module_source){"loading", NULL, "post/loading.frag"});
    scene_frame frame = {
        .progress = progress, .width = width, .height = height, .hdr = borrow_target(d, GFX_RGBA8)};
    *screen = run(d, bar, NULL, frame, (draw_extras){0});
    return is_sound(d) && gfx_check(d->runner.library.gfx, err);
}

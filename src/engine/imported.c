#include "engine/imported.h"

#include "engine/imported_inputs.h"
#include "gfx/host.h"
#include "kit/module.h"

enum { STORES = 3, CUBE_FACES = 6 };

typedef struct {
    gfx_program programs[GRAPH_MOST_PASSES];
    gfx_texture *media;
    bool mipmapped[GRAPH_MOST_PASSES]; // Whether any reader of the pass wants that.
    bool stores;                       // It has the images of Bonzomatic's compute fork.
    int stepped; // How many passes are part of its simulation. The rest are drawn for each frame.
} imported;

// What the passes have drawn. In a simulation, this is the world.
typedef struct {
    int width, height;
    gfx_texture pictures[GRAPH_MOST_PASSES];
    gfx_texture stored[STORES];
} pass_outputs;

static void imported_load(void *state, scene_loader *load) {
    imported *s = state;
    const pass_graph *graph = scene_graph(load);
    for (int i = 0; i < graph->pass_count; i++)
        s->programs[i] = scene_geometry_program(load, "import/cover.vert", graph->passes[i].shader);
}

// Shadertoy also gives each channel as a struct. NULL unless the feed is a channel.
static const char *member_of(const scene_frame *f, const graph_feed *feed, const char *member) {
    return feed->channel < 0 ? NULL : arena_format(f->scratch, "iCh%d.%s", feed->channel, member);
}

// A channel is often left connected to a pass that no longer samples it.
static bool is_read(const imported *s, const scene_frame *f, int pass, const graph_feed *feed) {
    const char *other = member_of(f, feed, "sampler");
    return gfx_program_reads(f->gfx, s->programs[pass], feed->uniform) ||
           (other && gfx_program_reads(f->gfx, s->programs[pass], other));
}

static gfx_texture_desc picture_shape(const imported *s, const scene_frame *f, int pass) {
    const graph_pass *drawn = &f->context->graph->passes[pass];
    return (gfx_texture_desc){.label = "a pass of an imported shader",
                              .width = drawn->cube ? GRAPH_CUBE_SIZE : f->width,
                              .height = drawn->cube ? GRAPH_CUBE_SIZE : f->height,
                              .cube = drawn->cube,
                              .format = drawn->format,
                              .mipmaps = s->mipmapped[pass]};
}

static gfx_texture_desc store_shape(const scene_frame *f) {
    return (gfx_texture_desc){"computeTex", f->width, f->height, .format = GFX_R32UI};
}

static void add_feed(const imported *s, const scene_frame *f, const pass_outputs *outputs,
                     const graph_feed *feed, input_list *inputs, vec3s sizes[GRAPH_CHANNELS],
                     float times[GRAPH_CHANNELS]) {
    gfx_texture texture = feed->kind == FEED_MEDIA  ? s->media[feed->index]
                          : feed->kind == FEED_PASS ? outputs->pictures[feed->index]
                                                    : imported_live_texture(f, feed);
    gfx_input sampler = {.name = feed->uniform, .texture = texture, .sampling = feed->sampling};
    *LIST_PUSH(f->scratch, *inputs) = sampler;
    if (feed->channel < 0) return;

    gfx_texture_desc shape = feed->kind == FEED_PASS ? picture_shape(s, f, feed->index)
                                                     : gfx_texture_info(f->gfx, texture);
    vec3s size = VEC3((float)shape.width, (float)shape.height, (float)max_int(shape.layers, 1));
    float time = !feed->plays               ? 0
                 : feed->kind == FEED_AUDIO ? (float)f->context->song_seconds
                                            : f->time;
    sizes[feed->channel] = size;
    times[feed->channel] = time;
    sampler.name = member_of(f, feed, "sampler");
    *LIST_PUSH(f->scratch, *inputs) = sampler;
    *LIST_PUSH(f->scratch, *inputs) = gfx_vec3(member_of(f, feed, "size"), size);
    *LIST_PUSH(f->scratch, *inputs) = gfx_float(member_of(f, feed, "time"), time);
    *LIST_PUSH(f->scratch, *inputs) = gfx_int(member_of(f, feed, "loaded"), 1);
}

static void draw_pass(const imported *s, const scene_frame *f, const pass_outputs *outputs,
                      int index, gfx_texture target) {
    const graph_pass *pass = &f->context->graph->passes[index];
    vec3s sizes[GRAPH_CHANNELS] = {0};
    float times[GRAPH_CHANNELS] = {0};
    input_list inputs = {0};
    LIST_PUSH(f->scratch, inputs); // For the face.
    *LIST_PUSH(f->scratch, inputs) = gfx_array("iChannelResolution", sizes, GRAPH_CHANNELS);
    *LIST_PUSH(f->scratch, inputs) = gfx_array("iChannelTime", times, GRAPH_CHANNELS);
    if (pass->cube)
        *LIST_PUSH(f->scratch, inputs) =
            gfx_vec3("iResolution", VEC3(GRAPH_CUBE_SIZE, GRAPH_CUBE_SIZE, 1));
    for (int i = 0; i < pass->feeds.count; i++) {
        const graph_feed *feed = &pass->feeds.items[i];
        if (feed->channel >= 0 || is_read(s, f, index, feed))
            add_feed(s, f, outputs, feed, &inputs, sizes, times);
    }

    // A pixel that is discarded keeps what it had.
    if (pass->discards && index < s->stepped)
        gfx_texture_copy(f->gfx, outputs->pictures[index], target);
    else if (pass->discards)
        gfx_clear(f->gfx, target);
    for (int face = 0; face < (pass->cube ? CUBE_FACES : 1); face++) {
        inputs.items[0] = gfx_int("orrery_face", face);
        scene_pass(f, &(gfx_pass_desc){.program = s->programs[index],
                                       .target = target,
                                       .face = face,
                                       .inputs = {inputs.items, inputs.count, NULL},
                                       .lenient = true});
    }
}

// A shader adds into one set of images, which starts clear, and reads the last frame's.
static void provide_stores(const scene_frame *f, const pass_outputs *outputs,
                           gfx_texture fresh[STORES]) {
    gfx_texture_desc shape = store_shape(f);
    for (int i = 0; i < STORES; i++) gfx_clear(f->gfx, fresh[i] = scene_scratch(f, &shape));
    scene_provide(f, (gfx_input){.name = "computeTex", .images = fresh, .length = STORES});
    scene_provide(
        f, (gfx_input){.name = "computeTexBack", .images = outputs->stored, .length = STORES});
}

static gfx_texture blank(const scene_frame *f, gfx_texture_desc shape) {
    gfx_texture texture = gfx_texture_create(f->gfx, &shape);
    gfx_clear(f->gfx, texture);
    return texture;
}

static void imported_start(const void *state, void *world, const scene_frame *f) {
    const imported *s = state;
    pass_outputs *outputs = world;
    outputs->width = f->width;
    outputs->height = f->height;
    for (int i = 0; i < s->stepped; i++) outputs->pictures[i] = blank(f, picture_shape(s, f, i));
    for (int i = 0; i < STORES && s->stores; i++) outputs->stored[i] = blank(f, store_shape(f));
}

static void imported_step(const void *state, void *world, const scene_frame *f) {
    const imported *s = state;
    const pass_outputs *outputs = world;
    gfx_texture fresh[STORES] = {0};
    imported_provide_numbers(f);
    scene_provide(f, gfx_vec2("orrery_shift", VEC2(0, 0)));
    if (s->stores) provide_stores(f, outputs, fresh);
    for (int i = 0; i < s->stepped; i++) {
        int loans = f->context->pool->loans;
        gfx_texture_desc shape = picture_shape(s, f, i);
        gfx_texture next = scene_scratch(f, &shape);
        draw_pass(s, f, outputs, i, next);
        gfx_texture_exchange(f->gfx, outputs->pictures[i], next);
        texture_pool_return_since(f->context->pool, loans); // So that one spare serves them all.
    }
    for (int i = 0; i < STORES; i++) gfx_texture_exchange(f->gfx, outputs->stored[i], fresh[i]);
}

static void imported_bake(void *state, const scene_frame *f) {
    static const simulation_desc feedback = {sizeof(pass_outputs), imported_start, imported_step};
    imported *s = state;
    const pass_graph *graph = f->context->graph;
    s->media = ARENA_NEW(f->keep, gfx_texture, graph->media.count);
    for (int i = 0; i < graph->media.count; i++) {
        gfx_texture_desc media = graph->media.items[i];
        // It outlives the production.
        if (HAS(TOOL)) media.label = arena_format(f->keep, "%s", gfx_label_text(media.label));
        s->media[i] = gfx_texture_create(f->gfx, &media);
    }

    int last = graph->pass_count - 1;
    bool reads_stores = gfx_program_reads(f->gfx, s->programs[last], "computeTexBack");
    s->stores = reads_stores || gfx_program_reads(f->gfx, s->programs[last], "computeTex");
    s->stepped = reads_stores ? graph->pass_count : 0;
    for (int i = 0; i <= last; i++) {
        const graph_pass *pass = &graph->passes[i];
        if (pass->discards && i < last) s->stepped = max_int(s->stepped, i + 1);
        for (int k = 0; k < pass->feeds.count; k++) {
            const graph_feed *feed = &pass->feeds.items[k];
            if (feed->kind != FEED_PASS || !is_read(s, f, i, feed)) continue;
            s->mipmapped[feed->index] |= feed->sampling.filter == GFX_FILTER_MIPMAP;
            if (feed->index >= i) s->stepped = max_int(s->stepped, feed->index + 1);
        }
    }
    if (s->stepped) scene_simulate(f, &feedback);
}

// The passes after a simulation's must agree with it, so they take its size and its time.
static void imported_draw(const void *state, const scene_frame *f) {
    const imported *s = state;
    pass_outputs outputs = {.width = f->width, .height = f->height};
    scene_frame own = *f;
    if (f->world) {
        outputs = *(const pass_outputs *)f->world;
        own.width = outputs.width;
        own.height = outputs.height;
        own.time = (float)((double)f->step / STEPS_PER_SECOND);
    }
    gfx_texture fresh[STORES];
    imported_provide_numbers(&own);
    if (s->stores && !f->world) provide_stores(f, &outputs, fresh);

    int last = f->context->graph->pass_count - 1;
    for (int i = s->stepped; i <= last; i++) {
        gfx_texture_desc shape = picture_shape(s, &own, i);
        bool direct = i == last && outputs.width == f->width && outputs.height == f->height;
        gfx_texture target = direct ? f->hdr : scene_scratch(f, &shape);
        scene_provide(f, gfx_vec2("orrery_shift", i == last ? f->context->shift : VEC2(0, 0)));
        draw_pass(s, &own, &outputs, i, target);
        outputs.pictures[i] = target;
    }
    if (outputs.pictures[last].id != f->hdr.id) gfx_stretch(f->gfx, outputs.pictures[last], f->hdr);
}

const scene_desc imported_scene = {.name = "import",
                                   .state_size = sizeof(imported),
                                   .load = imported_load,
                                   .bake = imported_bake,
                                   .draw = imported_draw,
                                   .as_is = true};

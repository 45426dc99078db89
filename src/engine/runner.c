#include "engine/runner.h"

#include "gfx/host.h"
#include <string.h>

typedef struct bake {
    struct bake *next; // Of the same module.
    arena memory;
    void *state;
    param_value *values;
    bool *depends;
    input_list provided; // Its own and its parts'.
} bake;

static bool same_value(const param_value *a, const param_value *b) {
    for (int i = 0; i < 4; i++)
        if (a->numbers[i] != b->numbers[i]) return false;
    return a->text == b->text || (a->text && b->text && strcmp(a->text, b->text) == 0);
}

static bool bake_fits(const bake *made, const module *baked, const param_value *values) {
    for (int i = 0; i < baked->params.count; i++)
        if (made->depends[i] && !same_value(&made->values[i], &values[i])) return false;
    return true;
}

static frame_context context_of(const module *running, const param_value *values) {
    return (frame_context){.name = running->source.name,
                           .params = running->params.items,
                           .values = values,
                           .param_count = running->params.count};
}

static bake *bake_begin(module_runner *runner, module *baked, const param_value *values) {
    const scene_desc *native = baked->source.native;
    bake *made = ARENA_NEW(runner->library.memory, bake, 1);
    size_t count = (size_t)baked->params.count;
    *LIST_PUSH(runner->library.memory, runner->bakes) = made;
    made->values = arena_copy(&made->memory, values, count * sizeof *values);
    made->depends = ARENA_NEW(&made->memory, bool, count);
    // A part has no draw. It is baked once and in place, since its users hold its state's address.
    made->state = native && native->draw
                      ? arena_copy(&made->memory, baked->state, native->state_size)
                      : baked->state;
    made->next = baked->bakes;
    return baked->bakes = made;
}

static void bake_run(const module_runner *runner, const module *baked, bake *made,
                     const scene_frame *f) {
    const bake_store *store = runner->store;
    int ordinal = 0;
    for (const bake *earlier = made->next; earlier; earlier = earlier->next) ordinal++;
    const void *owner = gfx_owner_set(f->gfx, made);
    gfx_skip_drawing(f->gfx, store && store->before(store->user, baked, made->values, ordinal));
    baked->source.native->bake(made->state, f);
    gfx_skip_drawing(f->gfx, false);
    if (store) store->after(store->user, made);
    gfx_owner_set(f->gfx, owner);
}

static const bake *bake_for(module_runner *runner, module *baked, const param_value *values) {
    for (const bake *made = baked->bakes; made; made = made->next)
        if (bake_fits(made, baked, values)) return made;

    gfx_context *gfx = runner->library.gfx;
    bake *made = bake_begin(runner, baked, values);
    arena scratch = {0};
    texture_pool pool = {0};
    frame_context context = context_of(baked, values);
    context.params_read = made->depends;
    context.pool = &pool;
    scene_frame f = {.gfx = gfx, .scratch = &scratch, .keep = &made->memory, .context = &context};

    for (int i = 0; i < baked->parts.count; i++) {
        module *part = baked->parts.items[i];
        const input_list *provided = &bake_for(runner, part, part->initial)->provided;
        for (int k = 0; k < provided->count; k++) scene_provide(&f, provided->items[k]);
    }
    input_list inputs = {0};
    uniforms_of_params(&f, &runner->textures, &inputs);
    gfx_inputs params = {inputs.items, inputs.count, NULL};
    context.inputs = &params;
    if (baked->source.native && baked->source.native->bake) bake_run(runner, baked, made, &f);

    made->provided = context.provided;
    texture_pool_free(&pool, gfx);
    arena_free(&scratch);
    return made;
}

void runner_draw(module_runner *runner, module *drawn, const param_value *values, scene_frame frame,
                 double song_seconds, gfx_inputs extra) {
    const bake *made = bake_for(runner, drawn, values);
    const scene_desc *native = drawn->source.native;
    arena scratch = {0};
    frame_context context = context_of(drawn, values);
    context.pool = &runner->pool;
    context.sync = runner->sync;
    context.song_seconds = song_seconds;
    frame.gfx = runner->library.gfx;
    frame.scratch = &scratch;
    frame.context = &context;
    frame.beat_phase = sync_beat_phase(runner->sync, song_seconds);

    input_list inputs = {0};
    uniforms_of_frame(&frame, &inputs);
    uniforms_of_params(&frame, &runner->textures, &inputs);
    if (native && native->camera) {
        float aspect = (float)frame.width / (float)frame.height;
        frame.camera = camera_view_from(native->camera(made->state, &frame), aspect);
        uniforms_of_camera(&frame, &inputs);
    }
    gfx_inputs baked = {made->provided.items, made->provided.count, NULL};
    gfx_inputs current = {inputs.items, inputs.count, &baked};
    extra.more = &current;
    context.inputs = &extra;

    int loans = runner->pool.loans;
    if (native)
        native->draw(made->state, &frame);
    else
        scene_pass(&frame, &(gfx_pass_desc){.program = drawn->program});
    texture_pool_return_since(&runner->pool, loans);
    arena_free(&scratch);
}

void runner_free(module_runner *runner) {
    gfx_context *gfx = runner->library.gfx;
    for (int i = 0; i < runner->bakes.count; i++) {
        gfx_owner_free(gfx, runner->bakes.items[i]);
        arena_free(&runner->bakes.items[i]->memory);
    }
    texture_pool_free(&runner->pool, gfx);
    value_textures_free(&runner->textures, gfx);
    gfx_owner_free(gfx, &runner->library);
}

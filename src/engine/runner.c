#include "engine/runner.h"

#include "gfx/host.h"
#include <string.h>

typedef struct bake {
    struct bake *next; // Of the same module.
    arena memory;
    void *state;
    param_value *values;
    footprint used;
    const simulation_desc *simulation;
    input_list provided; // Its own and its parts'.
} bake;

static bool same_value(const param_value *a, const param_value *b) {
    for (int i = 0; i < 4; i++)
        if (a->numbers[i] != b->numbers[i]) return false;
    return a->text == b->text || (a->text && b->text && strcmp(a->text, b->text) == 0);
}

static bool bake_fits(const bake *made, const module *baked, const param_value *values) {
    for (int i = 0; i < baked->params.count; i++)
        if (made->used.params[i] && !same_value(&made->values[i], &values[i])) return false;
    return true;
}

static frame_context context_of(const module_runner *runner, const module *running,
                                const param_value *values) {
    return (frame_context){.name = running->source.name,
                           .params = running->params.items,
                           .values = values,
                           .param_count = running->params.count,
                           .threads = USES(THREADS) ? runner->threads : NULL,
                           .assets = runner->library.assets,
                           .graph = running->graph};
}

static void drop_bakes_after(module_runner *runner, module *baked, int kept) {
    bake **link = &baked->bakes;
    for (; *link && kept > 0; kept--) link = &(*link)->next;
    while (*link) {
        bake *dropped = *link;
        *link = dropped->next;
        if (HAS(SIMULATIONS)) simulations_drop(&runner->simulations, runner->library.gfx, dropped);
        gfx_owner_free(runner->library.gfx, dropped);
        arena_free(&dropped->memory);
    }
}

void runner_drop_bakes(module_runner *runner, module *baked) { drop_bakes_after(runner, baked, 0); }

bool runner_has_bake(const module *baked, const param_value *values) {
    for (const bake *made = baked->bakes; made; made = made->next)
        if (bake_fits(made, baked, values)) return true;
    return false;
}

bool runner_bakes_ran(const module *baked, const program_list *programs) {
    for (const bake *made = baked->bakes; made; made = made->next)
        if (footprint_ran_any(&made->used, programs)) return true;
    return false;
}

static bake *bake_begin(module_runner *runner, module *baked, const param_value *values) {
    const scene_desc *native = baked->source.native;
    drop_bakes_after(runner, baked, baked->most_bakes - 1);
    arena memory = {0};
    bake *made = ARENA_NEW(&memory, bake, 1);
    made->memory = memory;
    size_t count = (size_t)baked->params.count;
    made->values = arena_copy(&made->memory, values, count * sizeof *values);
    for (size_t i = 0; i < count; i++)
        if (HAS(TOOL) && values[i].text)
            made->values[i].text = arena_format(&made->memory, "%s", values[i].text);
    made->used =
        (footprint){.memory = &made->memory, .params = ARENA_NEW(&made->memory, bool, count)};
    // A part has no draw. It is baked once and in place, since its users hold its state's address.
    made->state = native && native->draw
                      ? arena_copy(&made->memory, baked->state, native->state_size)
                      : baked->state;
    made->next = baked->bakes;
    return baked->bakes = made;
}

static void bake_run(const module_runner *runner, module *baked, bake *made, const scene_frame *f) {
    // Later bakes come from a parameter that is moving, and are not worth keeping. An import's
    // only hands over pictures.
    int ordinal = baked->bakes_made++;
    bool worth_keeping = HAS(TOOL) && ordinal < max_int(baked->most_bakes, 1) && !baked->graph;
    const bake_store *store = worth_keeping ? runner->store : NULL;
    const void *owner = gfx_owner_set(f->gfx, made);
    bool is_stored = store && store->before(store->user, baked, made->values, ordinal);
    if (worth_keeping) gfx_set_purpose(f->gfx, is_stored ? GFX_FOR_SKIPPED_BAKE : GFX_FOR_BAKE);
    baked->source.native->bake(made->state, f);
    gfx_set_purpose(f->gfx, GFX_FOR_FRAMES);
    texture_pool_free(f->context->pool, f->gfx); // Before the store needs memory of its own.
    arena_free(f->scratch);
    if (store) store->after(store->user, made);
    gfx_owner_set(f->gfx, owner);
}

static const bake *bake_for(module_runner *runner, module *baked, const param_value *values) {
    for (bake **link = &baked->bakes; *link; link = &(*link)->next) {
        bake *made = *link;
        if (!bake_fits(made, baked, values)) continue;
        *link = made->next;
        made->next = baked->bakes;
        return baked->bakes = made;
    }

    gfx_context *gfx = runner->library.gfx;
    bake *made = bake_begin(runner, baked, values);
    arena scratch = {0};
    texture_pool pool = {0};
    frame_context context = context_of(runner, baked, values);
    context.used = &made->used;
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
    if (HAS(SIMULATIONS)) made->simulation = context.simulation;
    arena_free(&scratch);
    return made;
}

// A shader has a camera if it asks for one. Until it is given keys, that looks at the origin.
static bool choose_camera(const module_runner *runner, const module *drawn, const bake *made,
                          const scene_frame *f, const camera_pose *directed, camera_pose *pose) {
    const scene_desc *native = drawn->source.native;
    if (native ? !native->camera
               : !module_reads(&runner->library, drawn, "camera_basis") &&
                     !module_reads(&runner->library, drawn, "camera_matrix") &&
                     !module_reads(&runner->library, drawn, "camera_eye"))
        return false;
    camera_pose own = native ? native->camera(made->state, f) : (camera_pose){.eye = VEC3(0, 1, 4)};
    *pose = directed ? *directed : own;
    pose->near_clip = own.near_clip;
    pose->far_clip = own.far_clip;
    return true;
}

// A shader that calls camera_depth is taken to be writing gl_FragDepth.
static void draw_shader(const module_runner *runner, const module *drawn, const scene_frame *f) {
    gfx_pass_desc pass = {
        .program = drawn->program, .target = f->hdr, .depth_mode = GFX_DEPTH_REPLACE};
    pass.inputs = GFX_INPUTS(shader_scene_shift(f));
    if (HAS(CAMERAS) && USES(SOLIDS) && f->context->depth &&
        module_reads(&runner->library, drawn, "camera_clip"))
        pass.depth = scene_depth(f);
    scene_pass(f, &pass);
}

// Calls into a baked module: to draw, or else as its simulation's `turn` says.
static void call(module_runner *runner, const module *drawn, const bake *made,
                 const param_value *values, scene_frame frame, draw_extras extras,
                 const simulation_turn *turn) {
    const scene_desc *native = drawn->source.native;
    arena scratch = {0};
    frame_context context = context_of(runner, drawn, values);
    context.used = turn ? turn->used : NULL;
    if (HAS(TOOL)) context.live = extras.live;
    context.pool = &runner->pool;
    if (USES(SOLIDS)) context.depth = extras.depth;
    if (HAS(TOOL)) context.shift = extras.shift;
    if (HAS(TOOL)) context.deaf = runner->deaf;
    context.sync = runner->sync;
    context.song_seconds = extras.song_seconds;
    frame.gfx = runner->library.gfx;
    frame.scratch = &scratch;
    frame.context = &context;
    if (USES(BEAT_PHASE)) frame.beat_phase = sync_beat_phase(runner->sync, extras.song_seconds);

    input_list inputs = {0};
    if (!(HAS(IMPORTS) && drawn->graph))
        uniforms_of_frame(&frame, &inputs); // An import has names of its own.
    uniforms_of_params(&frame, &runner->textures, &inputs);
    camera_pose pose;
    // A step has no camera, so directing one never starts a world anew.
    if (HAS(CAMERAS) && !turn && choose_camera(runner, drawn, made, &frame, extras.camera, &pose)) {
        frame.camera = camera_view_from(pose, (float)frame.width / (float)frame.height);
        uniforms_of_camera(&frame, &inputs);
        pose.focal = frame.camera.focal;
        if (extras.camera_used) *extras.camera_used = pose;
    }
    // What is made while drawing lasts only as long as the draw.
    const void *owner = gfx_owner_set(frame.gfx, &context);
    if (HAS(HEARING) && module_reads(&runner->library, drawn, "sound_levels"))
        uniforms_of_sound(&frame, &inputs);
    gfx_inputs baked = {made->provided.items, made->provided.count, NULL};
    gfx_inputs current = {inputs.items, inputs.count, &baked};
    extras.inputs.more = &current;
    context.inputs = &extras.inputs;

    int loans = runner->pool.loans;
    if (turn && turn->keeper) gfx_owner_set(frame.gfx, turn->keeper);
    if (turn)
        turn->function(made->state, turn->world, &frame);
    else if (native)
        (extras.draw ? extras.draw : native->draw)(made->state, &frame);
    else
        draw_shader(runner, drawn, &frame);
    texture_pool_return_since(&runner->pool, loans);
    gfx_owner_free(frame.gfx, &context);
    gfx_owner_set(frame.gfx, owner);
    arena_free(&scratch);
}

typedef struct {
    module_runner *runner;
    const module *simulated;
    const bake *made;
} turn_taker;

static void take_turn(void *user, const simulation_turn *turn) {
    const turn_taker *taker = user;
    call(taker->runner, taker->simulated, taker->made, turn->values, turn->frame,
         (draw_extras){.song_seconds = turn->song_seconds, .live = turn->live}, turn);
}

// A part has one bake for all its users, so none of them may change what that read.
static void check_parts(gfx_context *gfx, const module *user, const module *drawn,
                        const param_value *values) {
    for (int i = 0; i < user->parts.count; i++) {
        const module *part = user->parts.items[i];
        check_parts(gfx, part, drawn, values);
        for (int k = 0; k < part->params.count; k++) {
            const char *name = part->params.items[k].name;
            int own = 0;
            while (strcmp(drawn->params.items[own].name, name) != 0) own++;
            if (part->bakes->used.params[k] && !same_value(&values[own], &part->initial[k]))
                gfx_fail(gfx, part->source.name,
                         "a part is baked once for all scenes, so none can set what its bake "
                         "reads; change the initial value of",
                         name);
        }
    }
}

void runner_draw(module_runner *runner, module *drawn, const param_value *values, scene_frame frame,
                 draw_extras extras) {
    const bake *made = bake_for(runner, drawn, values);
    if (HAS(TOOL)) check_parts(runner->library.gfx, drawn, drawn, values);
    if (HAS(SIMULATIONS) && made->simulation) {
        turn_taker taker = {runner, drawn, made};
        simulation_rules rules = {made, made->simulation, take_turn, &taker};
        simulation_reach(&runner->simulations, runner->library.gfx, &rules, extras.goal, &frame);
    }
    call(runner, drawn, made, values, frame, extras, NULL);
}

static void draw_nothing(const void *state, const scene_frame *f) { (void)state, (void)f; }

camera_pose runner_own_camera(module_runner *runner, module *scene, const param_value *values,
                              scene_frame frame, double song_seconds) {
    camera_pose pose = {0};
    const scene_desc *native = scene->source.native;
    const bake *made = native && native->camera ? bake_for(runner, scene, values) : NULL;
    frame.width = frame.height = 1;
    if (made && !made->simulation)
        call(
            runner, scene, made, values, frame,
            (draw_extras){.song_seconds = song_seconds, .camera_used = &pose, .draw = draw_nothing},
            NULL);
    return pose;
}

void runner_free(module_runner *runner) {
    module_library *library = &runner->library;
    for (int i = 0; i < library->modules.count; i++)
        runner_drop_bakes(runner, library->modules.items[i]);
    texture_pool_free(&runner->pool, library->gfx);
    value_textures_free(&runner->textures, library->gfx);
    shelf_free(&library->programs, library->gfx);
}

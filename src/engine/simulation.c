#include "engine/simulation.h"

#include "base/fingerprint.h"
#include "gfx/host.h"
#include <assert.h>

enum { CHECKPOINT_EVERY = STEPS_PER_SECOND, MOST_CHECKPOINTS = 32, MOST_WORLDS = 8 };
enum { STARTED = -1 }; // The step before the first.

// Both this and a simulation own their world's textures by their address.
typedef struct {
    int step; // Zero while the slot is free, since step 0 is never worth keeping.
    void *world;
} checkpoint;

typedef struct simulation {
    struct simulation *next;
    arena memory;
    int last_frame;

    // What it is the simulation of.
    const void *bake;
    uint64_t setting;    // Its row's span, and its size.
    uint64_t *histories; // For each parameter, all the values that it takes in the row.
    footprint used;
    bool read_image;

    void *world;
    size_t world_size, bytes; // Without its textures, and with them.
    int step;                 // The last one taken.
    live_input live;          // With the presses that no step has seen yet.
    checkpoint origin;        // As `start` left it. Starting again would make other handles.
    checkpoint checkpoints[MOST_CHECKPOINTS];
} simulation;

// ---- Which world ----

static const module *scene_of(const simulation_goal *goal) {
    return goal->show->scenes.items[goal->row->scene];
}

static uint64_t setting_of(const simulation_goal *goal) {
    const production_row *row = goal->row;
    const double numbers[] = {row->start,  row->duration, row->start_beat, row->beats,
                              goal->width, goal->height,  goal->rehearsing};
    return fingerprint_numbers(0, numbers, COUNT_OF(numbers));
}

static uint64_t history_of(const simulation_goal *goal, int param) {
    const production *show = goal->show;
    const param_value *fixed = &goal->row->values[param];
    const double value[] = {fixed->numbers[0], fixed->numbers[1], fixed->numbers[2],
                            fixed->numbers[3]};
    uint64_t print = fingerprint_text(fingerprint_numbers(0, value, COUNT_OF(value)), fixed->text);
    for (int i = 0; i < show->tracks.count && !fixed->pinned; i++) {
        const param_track *track = &show->tracks.items[i];
        if (track->owner != scene_of(goal) || track->param != param) continue;
        const param_desc *range = &track->owner->params.items[param];
        for (int k = 0; k < track->keys.count; k++) {
            const track_key *key = &track->keys.items[k];
            const double numbers[] = {track->component,    key->row,   key->value, key->mode,
                                      show->rows_per_beat, range->min, range->max};
            print = fingerprint_numbers(print, numbers, COUNT_OF(numbers));
        }
    }
    return print;
}

// A parameter that no step has read is free to change.
static bool fits(const simulation *sim, const void *bake, const simulation_goal *goal) {
    bool same = sim->bake == bake && sim->setting == setting_of(goal);
    for (int i = 0; HAS(TOOL) && i < scene_of(goal)->params.count && same; i++)
        same = !sim->used.params[i] || sim->histories[i] == history_of(goal, i);
    return same;
}

static simulation *create(const simulation_rules *rules, const simulation_goal *goal) {
    arena memory = {0};
    simulation *sim = ARENA_NEW(&memory, simulation, 1);
    int params = scene_of(goal)->params.count;
    sim->bake = rules->bake;
    sim->setting = setting_of(goal);
    sim->histories = ARENA_NEW(&memory, uint64_t, params);
    sim->used = (footprint){.memory = &sim->memory, .params = ARENA_NEW(&memory, bool, params)};
    sim->world_size = rules->desc->world_size;
    sim->world = arena_alloc(&memory, sim->world_size);
    sim->step = STARTED;
    sim->memory = memory;
    return sim;
}

// Finds or makes it, and moves it to the front.
static simulation *choose(simulation_store *store, const simulation_rules *rules,
                          const simulation_goal *goal) {
    simulation **link = &store->all;
    while (*link && !fits(*link, rules->bake, goal)) link = &(*link)->next;
    simulation *sim = *link ? *link : create(rules, goal);
    *link = sim->next;
    sim->next = store->all;
    sim->last_frame = store->frame;
    for (int i = 0; HAS(TOOL) && i < scene_of(goal)->params.count; i++)
        sim->histories[i] = history_of(goal, i);
    return store->all = sim;
}

static void drop(gfx_context *gfx, simulation **link) {
    simulation *sim = *link;
    *link = sim->next;
    for (int i = 0; HAS(TOOL) && i < MOST_CHECKPOINTS; i++)
        gfx_owner_free(gfx, &sim->checkpoints[i]);
    gfx_owner_free(gfx, &sim->origin);
    gfx_owner_free(gfx, sim);
    arena_free(&sim->memory);
}

// ---- Checkpoints ----

// The last at or before `step`.
static checkpoint *checkpoint_before(simulation *sim, int step) {
    checkpoint *best = &sim->origin;
    for (checkpoint *kept = sim->checkpoints; kept < sim->checkpoints + MOST_CHECKPOINTS; kept++)
        if (kept->step && kept->step <= step && kept->step > best->step) best = kept;
    return best;
}

// The one that saves the fewest steps, for its distance from the playhead. NULL if there is none.
static checkpoint *least_missed(simulation *sim) {
    checkpoint *least = NULL;
    double least_worth = INFINITY;
    for (checkpoint *kept = sim->checkpoints; kept < sim->checkpoints + MOST_CHECKPOINTS; kept++) {
        if (!kept->step) continue;
        double saved = kept->step - checkpoint_before(sim, kept->step - 1)->step;
        double worth = saved / (fabs((double)sim->step - kept->step) + 4 * CHECKPOINT_EVERY);
        if (worth < least_worth) least = kept, least_worth = worth;
    }
    return least;
}

static int checkpoint_count(const simulation *sim) {
    int count = 0;
    for (int i = 0; i < MOST_CHECKPOINTS; i++) count += sim->checkpoints[i].step != 0;
    return count;
}

// Drops worlds that are off screen, the longest unused first, until `wanted` bytes are free. Then
// it thins those on screen that have more checkpoints than the first has.
static bool make_room(simulation_store *store, gfx_context *gfx, size_t wanted) {
    for (;;) {
        size_t bytes = wanted;
        int worlds = 0;
        simulation **idle = NULL, *richest = store->all;
        for (simulation **link = &store->all; *link; link = &(*link)->next, worlds++) {
            bytes += (*link)->bytes * (size_t)(2 + checkpoint_count(*link));
            if ((*link)->last_frame < store->frame - 1) idle = link;
            if (checkpoint_count(*link) > checkpoint_count(richest)) richest = *link;
        }
        bool enough = bytes <= (store->budget ? store->budget : SIMULATION_BUDGET);
        if (idle && (!enough || worlds > MOST_WORLDS)) {
            drop(gfx, idle);
        } else if (!enough && richest != store->all) {
            checkpoint *given_up = least_missed(richest);
            gfx_owner_free(gfx, given_up);
            given_up->step = 0;
        } else {
            return enough;
        }
    }
}

static void save(gfx_context *gfx, simulation *sim, checkpoint *slot) {
    if (!slot->world) slot->world = arena_alloc(&sim->memory, sim->world_size);
    memcpy(slot->world, sim->world, sim->world_size);
    gfx_owner_copy(gfx, sim, slot);
    slot->step = sim->step;
}

static void keep_checkpoint(simulation_store *store, gfx_context *gfx, simulation *sim) {
    if (checkpoint_before(sim, sim->step)->step == sim->step) return;
    checkpoint *slot = sim->checkpoints;
    if (checkpoint_count(sim) < MOST_CHECKPOINTS && make_room(store, gfx, sim->bytes))
        while (slot->step) slot++;
    else
        slot = least_missed(sim);
    if (slot) save(gfx, sim, slot);
}

// Puts the world as near to `step` as it can without stepping, and not past it.
static void rewind_or_leap(gfx_context *gfx, simulation *sim, int step) {
    const checkpoint *kept = checkpoint_before(sim, step);
    if (sim->step <= step && sim->step >= kept->step) return;
    memcpy(sim->world, kept->world, sim->world_size);
    gfx_owner_copy(gfx, kept, sim);
    sim->step = kept->step;
}

// ---- Stepping ----

// A frame may take no step or several, but a press must be seen by exactly one.
static void gather_input(live_input *waiting, const live_input *now) {
    live_input before = *waiting;
    *waiting = now ? *now : (live_input){0};
    waiting->pressed |= before.pressed;
    for (int i = 0; i < LIVE_KEYS; i++) waiting->key_pressed[i] |= before.key_pressed[i];
}

static void take_turn(simulation *sim, const simulation_rules *rules, const simulation_goal *goal,
                      world_function function, const void *keeper) {
    arena scratch = {0};
    const module *scene = scene_of(goal);
    double seconds = goal->row->start + (double)max_int(sim->step, 0) / STEPS_PER_SECOND;
    simulation_turn turn = {
        .function = function,
        .world = sim->world,
        .keeper = keeper,
        .used = &sim->used,
        .frame = production_frame(goal->show, goal->row, seconds),
        .values = production_values(goal->show, scene, goal->row->values, seconds, &scratch),
        .song_seconds = seconds,
        .live = &sim->live,
    };
    turn.frame.width = goal->width;
    turn.frame.height = goal->height;
    turn.frame.quality = QUALITY_HIGH;
    turn.frame.world = sim->world;
    rules->take_turn(rules->user, &turn);
    for (int i = 0; HAS(TOOL) && i < scene->params.count; i++)
        sim->read_image |= sim->used.params[i] && scene->params.items[i].type == PARAM_IMAGE;
    arena_free(&scratch);
}

static void start(simulation_store *store, gfx_context *gfx, simulation *sim,
                  const simulation_rules *rules, const simulation_goal *goal) {
    take_turn(sim, rules, goal, rules->desc->start, sim);
    if (!HAS(TOOL)) { // A release only goes forward, so it keeps no checkpoints and no idle worlds.
        for (simulation **link = &sim->next; *link;)
            if ((*link)->last_frame < store->frame - 1)
                drop(gfx, link);
            else
                link = &(*link)->next;
        sim->origin.world = sim->world;
        return;
    }
    sim->bytes = sim->world_size + gfx_snapshot_size(gfx, sim);
    make_room(store, gfx, 0);
    save(gfx, sim, &sim->origin);
}

static void step(simulation_store *store, gfx_context *gfx, simulation *sim,
                 const simulation_rules *rules, const simulation_goal *goal) {
    sim->step++;
    take_turn(sim, rules, goal, rules->desc->step, NULL);
    if (!HAS(TOOL)) return;
    sim->live.pressed = false;
    memset(sim->live.key_pressed, 0, sizeof sim->live.key_pressed);
    if (sim->step && sim->step % CHECKPOINT_EVERY == 0 && !goal->rehearsing)
        keep_checkpoint(store, gfx, sim);
}

void simulation_reach(simulation_store *store, gfx_context *gfx, const simulation_rules *rules,
                      simulation_goal *goal, scene_frame *frame) {
    assert(goal && "only a scene can be a simulation");
    simulation *sim = choose(store, rules, goal);
    int target = goal->rehearsing ? max_int(sim->step + 1, 0) : frame->step;
    if (HAS(TOOL)) gather_input(&sim->live, goal->live);
    if (!sim->origin.world) start(store, gfx, sim, rules, goal);
    if (HAS(TOOL)) rewind_or_leap(gfx, sim, target);

    int first = sim->step;
    while (sim->step < target && !goal->abandoned && gfx_is_sound(gfx)) {
        step(store, gfx, sim, rules, goal);
        if (!HAS(TOOL) || sim->step == target || !goal->catch_up.hear) continue;
        gfx_finish(gfx); // Or the listener would hear only of steps being queued.
        float progress = (float)(sim->step - first) / (float)(target - first);
        goal->abandoned = !goal->catch_up.hear(goal->catch_up.user, progress);
    }
    frame->world = sim->world;
    frame->step = sim->step;
    if (!gfx_is_sound(gfx)) sim->setting = 0; // It has missed a step, and must never fit again.
}

void simulations_drop(simulation_store *store, gfx_context *gfx, const void *bake) {
    for (simulation **link = &store->all; *link;)
        if ((*link)->bake == bake)
            drop(gfx, link);
        else
            link = &(*link)->next;
}

void simulations_renew(simulation_store *store, gfx_context *gfx, const program_list *changed) {
    for (simulation **link = &store->all; *link;)
        if ((*link)->used.music || (*link)->read_image ||
            footprint_ran_any(&(*link)->used, changed))
            drop(gfx, link);
        else
            link = &(*link)->next;
}

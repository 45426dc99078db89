// Brings the worlds of simulations (see <orrery/simulation.h>) to any step.
//
// A world is copied once a second. To go back, it is restored from the latest checkpoint before the
// goal and stepped on. When memory runs short, the worlds that are not on screen go first; then
// checkpoints are thinned, so that they lie closest near the playhead.
#pragma once

#include "engine/live_input.h"
#include "engine/production.h"
#include "kit/frame_context.h"

#define SIMULATION_BUDGET ((size_t)768 << 20) // Bytes, for all worlds and checkpoints together.

// Is told how far a catch-up has come, from 0 to 1 and all drawn, and returns whether to go on.
typedef struct {
    bool (*hear)(void *user, float progress);
    void *user;
} catch_up_listener;

// Which world a frame wants. demo.h explains the fields that come from its request.
typedef struct {
    const production *show;
    const production_row *row;
    int width, height;
    const live_input *live;
    catch_up_listener catch_up;
    bool rehearsing;
    bool abandoned; // Set if the listener gave up.
} simulation_goal;

// One call of a scene's `start` or `step`.
typedef struct {
    world_function function;
    void *world;
    const void *keeper; // Owns what the call creates. With none, that is freed after it.
    footprint *used;
    scene_frame frame;
    const param_value *values;
    double song_seconds;
    const live_input *live;
} simulation_turn;

typedef struct {
    const void *bake; // Which the world belongs to.
    const simulation_desc *desc;
    void (*take_turn)(void *user, const simulation_turn *turn);
    void *user;
} simulation_rules;

// Zeroed, it is empty.
typedef struct {
    struct simulation *all; // The most recently used first.
    int frame;              // Add one for each frame, so that it knows what is on screen.
    size_t budget;          // Zero means SIMULATION_BUDGET.
} simulation_store;

// Advances the world to `frame->step`, and sets `frame->world`. If it stops short, it lowers the
// step.
void simulation_reach(simulation_store *store, gfx_context *gfx, const simulation_rules *rules,
                      simulation_goal *goal, scene_frame *frame);

void simulations_drop(simulation_store *store, gfx_context *gfx, const void *bake);

// For a newer reading of the production: drops the worlds that ran one of these programs, and
// those that read its music or its images, either of which may have changed too.
void simulations_renew(simulation_store *store, gfx_context *gfx, const program_list *changed);

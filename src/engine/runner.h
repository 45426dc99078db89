// Bakes and draws modules. A bake is kept with the parameters that it read, and is shared by every
// row that agrees on those. A module keeps only its `most_bakes` latest.
#pragma once

#include "engine/live_input.h"
#include "engine/simulation.h"
#include "engine/uniforms.h"

// Somewhere to keep the textures of bakes from one run of the program to the next.
typedef struct {
    void *user;
    // Whether it has this bake, the module's `ordinal`th. If so the bake runs but draws nothing,
    bool (*before)(void *user, const module *baked, const param_value *values, int ordinal);
    // and this fills the textures that belong to it. If not, this may keep them.
    void (*after)(void *user, const void *bake);
} bake_store;

// Fill in `library` as module.h says, and `sync`; zero the rest.
typedef struct {
    module_library library;
    const sync_map *sync;
    const bake_store *store; // Optional.
    parallel_runner threads; // Optional.
    texture_pool pool;
    value_textures textures;
    simulation_store simulations;
    bool deaf; // As the frame's request has it.
} module_runner;

// What a draw needs besides its frame.
typedef struct {
    double song_seconds;
    gfx_inputs inputs;         // These add to the module's own.
    const camera_pose *camera; // Optional. It replaces the module's own, but for the clip planes.
    camera_pose *camera_used;  // Optional. Its focal length is left alone if there is no camera.
    const live_input *live;    // Optional.
    simulation_goal *goal;     // For a scene, in case it is a simulation,
    frame_depth *depth;        // or wants depth.

    vec2s shift; // Of one sample among several, in pixels.
    void (*draw)(const void *state, const scene_frame *f); // Optional. It replaces the module's.
} draw_extras;

// Bakes first, unless a fitting bake exists. `frame` has its time, size, quality and target.
// Faults are kept by gfx.
void runner_draw(module_runner *runner, module *drawn, const param_value *values, scene_frame frame,
                 draw_extras extras);

// Where a scene in C puts its camera, with nothing drawn. All zeros if it has none, or is a
// simulation, whose camera could depend on its world.
camera_pose runner_own_camera(module_runner *runner, module *scene, const param_value *values,
                              scene_frame frame, double song_seconds);

bool runner_has_bake(const module *baked, const param_value *values);

// Whether any bake of the module would come out otherwise if these programs were changed.
bool runner_bakes_ran(const module *baked, const program_list *programs);

void runner_drop_bakes(module_runner *runner, module *baked);
void runner_free(module_runner *runner);

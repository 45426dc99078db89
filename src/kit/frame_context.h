// What stands behind a scene_frame. The engine fills it for each bake and each draw.
#pragma once

#include "kit/assets.h"
#include "kit/sync.h"
#include "kit/texture_pool.h"
#include <orrery/simulation.h>

typedef LIST(gfx_input) input_list;
typedef LIST(gfx_program) program_list;

// What a bake or a simulation has read so far.
typedef struct {
    arena *memory;
    bool *params; // For each, whether it was read.
    program_list programs;
    bool music;
} footprint;

bool footprint_ran_any(const footprint *used, const program_list *programs);

// The host's threads, which do as scene_parallel_for says. With none it is a plain loop.
typedef void (*parallel_runner)(int count, parallel_job job, void *user);

// What scene_depth hands out.
typedef struct {
    gfx_texture texture;
    bool asked_for;
} frame_depth;

typedef struct frame_context {
    const char *name; // Of the scene, for errors.
    const param_desc *params;
    const param_value *values; // A notes parameter has its track in numbers[0].
    int param_count;
    footprint *used;                   // While baking or stepping: what the result depends on.
    const simulation_desc *simulation; // What a bake asked for.

    input_list provided;
    const gfx_inputs *inputs; // All the rest.
    texture_pool *pool;
    parallel_runner threads; // Optional.
    frame_depth *depth;
    vec2s shift;          // Of this sample, in the frame's pixels.
    const sync_map *sync; // NULL while baking.
    double song_seconds;
    bool deaf; // Whether to hear the song's start in place of that instant.

    const asset_provider *assets;
    const pass_graph *graph;       // If the scene is an import,
    const struct live_input *live; // and if someone is at the controls.
} frame_context;

// A shader scene has its sample's shift added to its `pixel`: see shaders/kit/frame.glsl.
static inline gfx_input shader_scene_shift(const scene_frame *f) {
    vec2s shift = f->context->shift;
    return gfx_vec4("sample_shift", VEC4(shift.x, shift.y, 0, 0));
}

// What the music sounds like at the frame's instant.
void scene_hear(const scene_frame *f, sound_view view, float out[SOUND_VIEW_SIZE]);

// Scenes that cannot be a formula of time: wires, a flock, a shader that reads its last frame.
//
// Such a scene has a *world*, which the engine advances in fixed steps from the start of the row,
// and copies now and then so that it can be sought. `draw` finds it in `f->world`, as step
// `f->step` left it. A world is plain bytes and the textures that `start` creates, so it holds no
// pointers into itself.
//
//     static void ripples_step(const void *state, void *world, const scene_frame *f) {
//         gfx_texture heights = *(gfx_texture *)world, next = scene_target(f, GFX_RG16F, 1);
//         scene_pass(f, &(gfx_pass_desc){.program = ((const ripples *)state)->spread,
//                                        .target = next,
//                                        .inputs = GFX_INPUTS(gfx_sampler("last", heights))});
//         gfx_texture_exchange(f->gfx, heights, next);
//     }
#pragma once

#include <orrery/frame.h>

enum { STEPS_PER_SECOND = 60 };

// `f` has the step's own time, parameters and music, but no `hdr`. Its size is the simulation's
// and its quality is high, however the window adapts.
typedef void (*world_function)(const void *state, void *world, const scene_frame *f);

typedef struct {
    size_t world_size;
    // Gets the world zeroed. It must fill or clear the textures that it makes.
    world_function start;
    world_function step; // Step 0 follows at once, at time 0.
} simulation_desc;

// While baking: makes the scene a simulation. `desc` is not copied. The world starts anew when the
// bake does, or when a parameter, track or shader that a step read has changed.
void scene_simulate(const scene_frame *f, const simulation_desc *desc);

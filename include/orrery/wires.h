// Wires that sag and sway: chains of springs, simulated on the GPU. See docs/wires.md.
#pragma once

#include <orrery/frame.h>

enum { WIRE_NODES = 16, MOST_WIRES = 2048 };

typedef struct {
    vec3s from, to; // In metres. They must differ.
    float slack;    // How much longer it is than the gap, as a share of the gap: 0.02 sags by 9%.
    float radius;
} wire;

// What does not change. It belongs in the scene's state.
typedef struct {
    gfx_program kernel, surface;
    gfx_texture rest; // A row of nodes for each wire, as it hangs in still air.
    gfx_mesh prism;
    int count;
} wire_set;

// How far each node is from rest, after the last two substeps. It belongs in the scene's world.
typedef struct {
    gfx_texture now, before;
} wire_motion;

// `fragment` lights the wires. It includes "kit/wire_surface.glsl".
wire_set wires_load(scene_loader *load, const char *fragment);

// In the bake, or the simulation's `start`. There may be from 1 to MOST_WIRES.
void wires_hang(const scene_frame *f, wire_set *set, const wire *wires, int count);

// In the simulation's `start` and `step`. The wind is in metres a second, and comes in gusts.
wire_motion wires_start(const scene_frame *f, const wire_set *set);
void wires_step(const scene_frame *f, const wire_set *set, wire_motion motion, vec3s wind);

// Lets later passes call `wire_point` from "kit/wires.glsl", to hang things on the wires.
void wires_provide(const scene_frame *f, const wire_set *set, wire_motion motion);

// Blends the wires over `target`, wherever they are nearer than `depth`, which is left as it is.
// With no target they are drawn into `depth` instead: see "kit/wire_depth.frag".
void wires_draw(const scene_frame *f, const wire_set *set, wire_motion motion, gfx_texture target,
                gfx_texture depth);

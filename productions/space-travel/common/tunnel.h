// The walls of a tunnel of streaming light, for the warp and the wormhole's throat.
//
// A scene calls scene_use(load, &tunnel_part). Its vertex shader shapes a tube, whose x runs
// round it and y from near to far, each from 0 to 1. Its fragments read "common/strands.glsl".
#pragma once

#include <orrery/scene.h>

typedef struct {
    gfx_program paint;
    gfx_mesh coarse, fine; // Tubes, for a wall that is smooth and for one that is fluted.
} tunnel;

extern const scene_desc tunnel_part;

// Lays nested walls over `target`, from the outermost in. Their shaders get `uniform int wall`.
void tunnel_draw(const scene_frame *f, gfx_mesh tube, gfx_program program, gfx_texture target,
                 int walls);

// Glowing, anti-aliased lines in three dimensions, seen through the scene's camera.
//
//     load:  s->pen = scene_use(load, &lines_part);
//     draw:  line_list lines = {0};
//            *LIST_PUSH(f->scratch, lines) = (glow_line){from, to, VEC3(0, 2, 3), 0.02f};
//            lines_draw(f, s->pen, &lines, &(gfx_pass_desc){0});
//
// Lines add their light, so their order does not matter. Laid end to end they join with no bead
// and no gap. One thinner than a pixel grows dimmer instead, and so never crawls.
#pragma once

#include <orrery/frame.h>

typedef struct {
    vec3s from, to;
    vec3s light;  // Linear, on the axis of a line that is several pixels wide.
    float radius; // Of its core, in world units. The glow reaches six times as far.
} glow_line;

typedef LIST(glow_line) line_list;

typedef struct line_pen line_pen;
extern const scene_desc lines_part; // Its state is a line_pen.

// `pass` may name a target, a label, and a depth texture that hides what lies behind it.
void lines_draw(const scene_frame *f, const line_pen *pen, const line_list *lines,
                const gfx_pass_desc *pass);

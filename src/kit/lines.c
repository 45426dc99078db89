// One quad for each line. shaders/kit/line.vert places it, and line.frag lights it.
#include <orrery/lines.h>

enum { ITEMS_PER_LINE = 3 };

struct line_pen {
    gfx_program program;
    gfx_buffer buffer;
};

static void lines_load(void *state, scene_loader *load) {
    ((line_pen *)state)->program = scene_geometry_program(load, "kit/line.vert", "kit/line.frag");
}

static void lines_bake(void *state, const scene_frame *f) {
    ((line_pen *)state)->buffer = gfx_buffer_create(f->gfx);
}

const scene_desc lines_part = {
    .name = "lines", .state_size = sizeof(line_pen), .load = lines_load, .bake = lines_bake};

void lines_draw(const scene_frame *f, const line_pen *pen, const line_list *lines,
                const gfx_pass_desc *pass) {
    if (!lines->count) return;
    vec4s *items = ARENA_NEW(f->scratch, vec4s, ITEMS_PER_LINE * lines->count), *item = items;
    for (int i = 0; i < lines->count; i++) {
        const glow_line *line = &lines->items[i];
        *item++ = glms_vec4(line->from, line->radius);
        *item++ = glms_vec4(line->to, 0);
        *item++ = glms_vec4(line->light, 0);
    }
    gfx_buffer_write(f->gfx, pen->buffer, items, ITEMS_PER_LINE * lines->count);

    gfx_pass_desc desc = *pass;
    if (!desc.target.id) desc.target = f->hdr;
    desc.program = pen->program;
    desc.buffer = pen->buffer;
    desc.quads = lines->count;
    desc.blend = GFX_BLEND_ADD;
    desc.depth_mode = GFX_DEPTH_TEST;
    scene_pass(f, &desc);
}

// Reads the depth that it is testing against, blends 32-bit floats and multisamples halves.
#include <orrery/layer.h>
#include <orrery/scene.h>

enum { SIDE = 16, ITEMS = 5000 }; // More than two rows of a buffer's texture.

typedef struct {
    gfx_program fill, slope, mix;
    gfx_texture volume, swatch;
    gfx_buffer buffer;
} own;

static void own_load(void *state, scene_loader *load) {
    own *s = state;
    s->fill = scene_program(load, "scenes/own/fill.grid");
    s->slope = scene_program(load, "scenes/own/slope.frag");
    s->mix = scene_program(load, "scenes/own/mix.frag");
}

static void own_bake(void *state, const scene_frame *f) {
    static const uint8_t colors[] = {255, 0, 0, 0, 0, 255, 0, 0, 0, 0, 255, 0};
    own *s = state;
    gfx_texture_desc volume = {"volume", SIDE, SIDE, SIDE, .mipmaps = true};
    gfx_texture first = gfx_texture_create(f->gfx, &volume);
    scene_pass(f, &(gfx_pass_desc){.program = s->fill, .target = first});
    gfx_texture_copy(f->gfx, first, s->volume = gfx_texture_create(f->gfx, &volume));
    s->swatch = gfx_texture_create(
        f->gfx, &(gfx_texture_desc){"swatch", 3, 1, .format = GFX_RGB8, .pixels = colors});

    vec4s *items = ARENA_NEW(f->scratch, vec4s, ITEMS);
    for (int i = 0; i < ITEMS; i++) items[i].x = fract((float)i / 700);
    s->buffer = gfx_buffer_create(f->gfx);
    gfx_buffer_write(f->gfx, s->buffer, items, 1);
    gfx_buffer_write(f->gfx, s->buffer, items, ITEMS);
}

static void own_draw(const void *state, const scene_frame *f) {
    const own *s = state;
    mesh_layer layer = layer_begin(f);
    scene_pass(f,
               &(gfx_pass_desc){.program = s->slope, .target = layer.color, .depth = layer.depth});
    layer = layer_flatten(f, layer);

    gfx_texture sum = scene_target(f, GFX_RGBA32F, 1);
    gfx_stretch(f->gfx, layer.color, sum);
    scene_pass(f, &(gfx_pass_desc){.program = s->mix,
                                   .target = sum,
                                   .depth = layer.depth,
                                   .depth_mode = GFX_DEPTH_COVERED,
                                   .blend = GFX_BLEND_ADD,
                                   .buffer = s->buffer,
                                   .inputs = GFX_INPUTS(gfx_sampler("depth", layer.depth),
                                                        gfx_sampler("volume", s->volume),
                                                        gfx_sampler("swatch", s->swatch))});
    gfx_stretch(f->gfx, sum, f->hdr);
}

const scene_desc scene_own = {"own", sizeof(own), .load = own_load, .bake = own_bake,
                              .draw = own_draw};

// Draws the world twice, back to front: small and upside down, and then over its own reflection.
#include "world.h"

#include <stdlib.h>
#include <string.h>

enum { NEBULA, PALM_SHAPE, LOGO_SHAPE, SKY, FLOOR, FACET, PALM, LOGO };
enum { PALMS = 36 };

const param_desc outrun_params[] = {NOTES_PARAM("kick", "kick", "What the grid pulses to"),
                                    NOTES_PARAM("snare", "snare", "What the neon flares to"),
                                    {0}};

void outrun_load(outrun_world *w, scene_loader *load, int first_beat, outrun_cast *cast) {
    static const char *const shaders[OUTRUN_PROGRAMS][2] = {
        {NULL, "common/nebula.frag"},
        {NULL, "common/palm_shape.frag"},
        {NULL, "common/logo_shape.frag"},
        {"common/horizon.vert", "common/sky.frag"},
        {"common/horizon.vert", "common/floor.frag"},
        {"common/facet.vert", "common/facet.frag"},
        {"common/palm.vert", "common/palm.frag"},
        {"common/logo.vert", "common/logo.frag"}};
    *w = (outrun_world){first_beat, cast, .pen = scene_use(load, &lines_part)};
    for (int i = 0; i < OUTRUN_PROGRAMS; i++)
        w->programs[i] = i < SKY ? scene_program(load, shaders[i][1])
                                 : scene_geometry_program(load, shaders[i][0], shaders[i][1]);
}

void outrun_bake(void *state, const scene_frame *f) {
    outrun_world *w = state;
    static const gfx_texture_desc maps[] = {
        {"nebula_map", 1536, 1536, .format = GFX_RGBA8},
        {"palm_map", 512, 1024, .format = GFX_RGBA8, .mipmaps = true},
        {"logo_map", 2048, 512, .format = GFX_RGBA16F}};
    for (int i = NEBULA; i <= LOGO_SHAPE; i++) {
        gfx_texture map = gfx_texture_create(f->gfx, &maps[i]);
        scene_pass(f, &(gfx_pass_desc){.program = w->programs[i], .target = map});
        scene_provide(f, gfx_sampler(maps[i].label, map));
    }
    w->buffer = gfx_buffer_create(f->gfx);
}

void outrun_line(outrun_layer *layer, vec3s from, vec3s to, vec3s color, float power,
                 float radius) {
    glow_line line = {from, to, glms_vec3_scale(color, power), radius};
    if (power > 0.004f) *LIST_PUSH(layer->memory, layer->lines) = line;
}

void outrun_facet(outrun_layer *layer, facet abc) {
    if (abc.presence > 0) *LIST_PUSH(layer->memory, layer->facets) = abc;
}

void outrun_quad(outrun_layer *layer, facet abc, vec3s d) {
    facet cda = abc;
    cda.a = abc.c, cda.b = d, cda.c = abc.a;
    outrun_facet(layer, abc);
    outrun_facet(layer, cda);
}

typedef struct {
    float distance;
    const facet *facet;
} sighting;

static int farthest_first(const void *left, const void *right) {
    const sighting *a = left, *b = right;
    if (a->distance != b->distance) return a->distance < b->distance ? 1 : -1;
    return (a->facet > b->facet) - (a->facet < b->facet);
}

// Facets smooth their own edges by blending, so they are sorted and there is no depth buffer.
static void draw_layer(const outrun_world *w, const scene_frame *f, const outrun_layer *layer) {
    sighting *seen = ARENA_NEW(f->scratch, sighting, layer->facets.count);
    int count = 0;
    for (int i = 0; i < layer->facets.count; i++) {
        const facet *t = &layer->facets.items[i];
        vec3s ab = glms_vec3_sub(t->b, t->a), ac = glms_vec3_sub(t->c, t->a);
        vec3s middle = vec3_along(t->a, glms_vec3_add(ab, ac), 1.0f / 3);
        vec3s sight = glms_vec3_sub(middle, f->camera.eye);
        if ((t->opacity < 1 || glms_vec3_dot(glms_vec3_cross(ab, ac), sight) < 0) &&
            camera_sees(&f->camera, middle, glms_vec3_norm(ac)))
            seen[count++] = (sighting){glms_vec3_norm2(sight), t};
    }
    qsort(seen, (size_t)count, sizeof *seen, farthest_first);
    vec4s *items = ARENA_NEW(f->scratch, vec4s, 4 * count);
    for (int i = 0; i < count; i++) memcpy(items + 4 * i, seen[i].facet, sizeof(facet));
    if (count) {
        gfx_buffer_write(f->gfx, w->buffer, items, 4 * count);
        scene_pass(f, &(gfx_pass_desc){.program = w->programs[FACET],
                                       .buffer = w->buffer,
                                       .triangles = count,
                                       .blend = GFX_BLEND_OVER});
    }
    lines_draw(f, w->pen, &layer->lines, &(gfx_pass_desc){0});
}

static void draw_quads(const scene_frame *f, gfx_program program, int count, gfx_blend mode) {
    scene_pass(f, &(gfx_pass_desc){.program = program, .quads = count, .blend = mode});
}

static void draw_view(const outrun_world *w, const scene_frame *f, const outrun_set *set,
                      bool with_floor) {
    const camera_view *view = &f->camera;
    mat3s basis = {.col = {view->right, view->up, view->forward}};
    scene_provide(f, gfx_vec3("camera_eye", view->eye));
    scene_provide(f, gfx_mat3("camera_basis", basis));
    for (int i = 0; i <= with_floor; i++) {
        scene_provide(f, gfx_float("side", i ? -1 : 1));
        draw_quads(f, w->programs[SKY + i], 1, GFX_BLEND_NONE);
    }
    draw_layer(w, f, &set->back);
    draw_quads(f, w->programs[PALM], PALMS, GFX_BLEND_OVER);
    if (set->logo.m33 != 0) draw_quads(f, w->programs[LOGO], 1, GFX_BLEND_OVER);
    draw_layer(w, f, &set->wheels);
    draw_layer(w, f, &set->front);
}

static void draw_reflection(const outrun_world *w, scene_frame below, const outrun_set *set) {
    camera_view *view = &below.camera;
    view->eye.y *= -1, view->right.y *= -1, view->up.y *= -1, view->forward.y *= -1;
    below.hdr = scene_target(&below, GFX_RGBA16F, by_quality(&below, 0.4f, 0.5f, 0.5f));
    gfx_clear(below.gfx, below.hdr);
    draw_view(w, &below, set, false);
    scene_provide(&below, gfx_sampler("reflection", below.hdr));
}

void outrun_draw(const void *state, const scene_frame *f) {
    const outrun_world *w = state;
    float beat = (float)w->first_beat + f->beat;
    outrun_set set = {f, beat, .kick = scene_pulse(f, "kick", 7), scene_pulse(f, "snare", 6)};
    set.back.memory = set.wheels.memory = set.front.memory = f->scratch;
    outrun_land(&set);
    w->cast(&set);

    float risen = smoothstep(SUNRISE - 10, SUNRISE + 18, beat);
    float left = smoothstep(ASCENT + 2, ASCENT + 20, beat);
    gfx_inputs story =
        GFX_INPUTS(gfx_float("story", beat), gfx_float("thump", set.kick),
                   gfx_float("risen", risen), gfx_float("dawn", risen * (1 - 0.8f * left)),
                   gfx_float("sun_height", 0.63f * risen - 0.4f - 0.7f * left),
                   gfx_float("travel", outrun_travel(beat)), gfx_float("bend", outrun_bend(beat)),
                   gfx_vec4("lamp", set.lamp), gfx_vec4("car", set.car),
                   gfx_mat4("logo_place", set.logo), gfx_float("logo_beat", set.logo_beat));
    for (int i = 0; i < story.count; i++) scene_provide(f, story.items[i]);
    bool grounded = f->camera.forward.y < 0.62f; // Any steeper, and the floor is out of view.
    if (grounded) draw_reflection(w, *f, &set);
    draw_view(w, f, &set, grounded);
}

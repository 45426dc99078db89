#include "engine/peek.h"

#include <string.h>

enum { LEVELS = 9 };                         // As in shaders/explain/levels.glsl.
enum { SLICES_ACROSS = 4, SLICES_UP = 2 };   // Of a volume.
enum { MAP_WIDTH = 1280, MAP_HEIGHT = 720 }; // The most that is kept of what is not a frame.

static bool is_depth(gfx_format format) { return format == GFX_DEPTH || format == GFX_SHADOW; }

int peek_channels(gfx_format format) {
    if (format == GFX_RG16F || format == GFX_RG8) return 2;
    bool single =
        format == GFX_R16F || format == GFX_R8 || format == GFX_R32F || format == GFX_R32UI;
    return single || is_depth(format) ? 1 : format == GFX_RGB8 ? 3 : 4;
}

static module *load(peek *p, const char *path, error *err) {
    return module_load(&p->library, (module_source){path, NULL, path}, err);
}

// Makes `texture` anew unless it has this size.
static void fit(peek *p, gfx_texture *texture, int width, int height, gfx_format format) {
    gfx_context *gfx = p->library.gfx;
    gfx_texture_desc now = gfx_texture_info(gfx, *texture);
    if (texture->id && now.width == width && now.height == height) return;
    const void *owner = gfx_owner_set(gfx, p);
    gfx_texture_destroy(gfx, *texture);
    *texture =
        gfx_texture_create(gfx, &(gfx_texture_desc){"peek", width, height, .format = format});
    gfx_owner_set(gfx, owner);
}

bool peek_open(peek *p, error *err) {
    p->flat = load(p, "explain/flat.frag", err);
    if (p->flat) p->volume = load(p, "explain/volume.frag", err);
    if (p->volume) p->cube = load(p, "explain/cube.frag", err);
    if (p->cube) p->measure = load(p, "explain/measure.frag", err);
    if (p->measure) p->develop = load(p, "explain/develop.frag", err);
    fit(p, &p->levels, LEVELS, 1, GFX_RGBA32F);
    return p->develop != NULL;
}

void peek_close(peek *p) {
    gfx_owner_free(p->library.gfx, p);
    shelf_free(&p->library.programs, p->library.gfx);
}

peeked_pass *peek_pass(peek *p, const char *label) {
    for (int i = 0; i < p->passes.count; i++)
        if (strcmp(p->passes.items[i].label, label) == 0) return &p->passes.items[i];
    peeked_pass *added = LIST_PUSH(p->library.memory, p->passes);
    added->label = arena_string(p->library.memory, label, strlen(label));
    return added;
}

static void draw(peek *p, const module *shader, gfx_texture target, gfx_inputs inputs) {
    gfx_texture_desc size = gfx_texture_info(p->library.gfx, target);
    inputs.more = &GFX_INPUTS(gfx_vec2("resolution", VEC2((float)size.width, (float)size.height)),
                              gfx_float("sample_shift", 0));
    gfx_pass(p->library.gfx,
             &(gfx_pass_desc){.program = shader->program, .target = target, .inputs = inputs});
}

// A volume is cut across its thinnest side. This is the size of one slice.
static vec2s slice_size(const gfx_texture_desc *shape) {
    bool lies_flat = shape->layers > shape->height;
    return VEC2((float)shape->width, (float)(lies_flat ? shape->layers : shape->height));
}

static vec2s tiles_of(const gfx_texture_desc *shape) {
    return shape->layers ? VEC2(SLICES_ACROSS, SLICES_UP) : VEC2(1, 1);
}

static vec2s flat_size(const gfx_texture_desc *shape) {
    if (shape->cube) return VEC2(4 * (float)shape->width, 2 * (float)shape->width);
    return glms_vec2_mul(slice_size(shape), tiles_of(shape));
}

static void keep(peek *p, peeked_pass *pass, gfx_texture target) {
    gfx_context *gfx = p->library.gfx;
    gfx_texture_desc shape = pass->shape;
    gfx_texture resolved = {0};
    if (shape.samples > 1) {
        fit(p, &resolved, shape.width, shape.height, shape.format);
        gfx_resolve(gfx, target, resolved);
        target = resolved;
    }
    vec2s size = flat_size(&shape);
    fit(p, &pass->sheet, min_int((int)size.x, pass->fills_frame ? p->width : MAP_WIDTH),
        min_int((int)size.y, pass->fills_frame ? p->height : MAP_HEIGHT), GFX_RGBA16F);
    gfx_input source = gfx_sampler("source", target);
    source.sampling.filter = GFX_FILTER_NEAREST; // This also reads a shadow map as plain depth.
    draw(p,
         shape.layers ? p->volume
         : shape.cube ? p->cube
                      : p->flat,
         pass->sheet,
         GFX_INPUTS(source, gfx_vec2("tiles", tiles_of(&shape)),
                    gfx_int("is_depth", is_depth(shape.format))));
    gfx_texture_destroy(gfx, resolved);
}

static void find_under(const peek *p, peeked_pass *pass, gfx_texture target) {
    if (pass->draws && pass->target.id == target.id) return;
    const peeked_pass *under = NULL;
    for (const peeked_pass *other = p->passes.items; other < p->passes.items + p->passes.count;
         other++)
        if (other->draws && other->target.id == target.id &&
            (!under || other->order > under->order))
            under = other;
    pass->under = under ? under->label : NULL;
    pass->target = target;
}

static void see_pass(void *user, const char *label, gfx_texture target) {
    peek *p = user;
    gfx_texture_desc shape = gfx_texture_info(p->library.gfx, target);
    if (p->is_busy || shape.format == GFX_R32UI) return;
    if (strcmp(label, "resolve") == 0) { // It is no pass, but moves the last one's picture.
        for (int i = 0; i < p->passes.count && !is_depth(shape.format); i++)
            if (p->passes.items[i].order == p->seen) p->passes.items[i].target = target;
        return;
    }
    peeked_pass *pass = peek_pass(p, label);
    float as_wide = (float)shape.height * (float)p->width / (float)p->height;
    find_under(p, pass, target);
    pass->shape = shape;
    pass->draws++;
    pass->order = ++p->seen;
    pass->baked = p->baking || pass->is_bake;
    pass->fills_frame = !pass->baked && !shape.layers && !shape.cube &&
                        fabsf(as_wide - (float)shape.width) < 3 + 0.02f * as_wide;
    p->is_busy = true;
    if (pass->wanted || pass->baked) keep(p, pass, target);
    p->is_busy = false;
}

void peek_begin(peek *p, int width, int height) {
    p->width = width;
    p->height = height;
    for (int i = 0; i < p->passes.count; i++) p->passes.items[i].draws = 0;
    gfx_observe(p->library.gfx, see_pass, p);
}

void peek_end(peek *p) { gfx_observe(p->library.gfx, NULL, NULL); }

gfx_texture peek_picture(peek *p, const peeked_pass *pass, bool spotlit, int width, int height) {
    const peeked_pass *under = spotlit && pass->under ? peek_pass(p, pass->under) : NULL;
    spotlit = under && under->sheet.id && under->order < pass->order && pass->fills_frame;
    const gfx_texture_desc *shape = &pass->shape;
    vec2s size = flat_size(shape);
    bool is_finished = shape->format == GFX_RGB8 ||
                       (shape->format == GFX_RGBA8 && strstr(pass->label, "post/") == pass->label);
    p->is_busy = true; // These are no passes of the frame.
    fit(p, &p->picture, width, height, GFX_RGBA8);
    draw(p, p->measure, p->levels, GFX_INPUTS(gfx_sampler("sheet", pass->sheet)));
    draw(p, p->develop, p->picture,
         GFX_INPUTS(gfx_sampler("sheet", pass->sheet), gfx_sampler("levels", p->levels),
                    gfx_sampler("under", spotlit ? under->sheet : pass->sheet),
                    gfx_int("spotlit", spotlit), gfx_vec2("tiles", tiles_of(shape)),
                    gfx_float("aspect", size.x / size.y),
                    gfx_int("channels", peek_channels(shape->format)),
                    gfx_int("fills_frame", pass->fills_frame),
                    gfx_int("is_bytes", shape->format == GFX_RGBA8),
                    gfx_int("is_finished", is_finished)));
    p->is_busy = false;
    return p->picture;
}

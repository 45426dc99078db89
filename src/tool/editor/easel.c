#include "tool/editor/easel.h"

#include "load/file.h"
#include "load/folders.h"
#include "load/glsl.h"
#include "platform/platform.h"

static gfx_program compile(gfx_context *gfx, const char *vertex, const char *fragment, error *err) {
    arena scratch = {0};
    const glsl_shader *first = glsl_load(&scratch, orrery_data.shaders, vertex, GLSL_450, err);
    const glsl_shader *second =
        first ? glsl_load(&scratch, orrery_data.shaders, fragment, GLSL_450, err) : NULL;
    gfx_program program = {0};
    if (second) {
        gfx_compile_log log;
        const char *stages[GFX_STAGES] = {first->source.text, second->source.text};
        program = gfx_program_create(gfx, fragment, stages, &log);
        if (!program.id)
            glsl_explain(&(log.stage == GFX_VERTEX ? first : second)->source, log.text, err);
    }
    arena_free(&scratch);
    return program;
}

bool easel_open(easel *e, gfx_context *gfx, error *err) {
    *e = (easel){0};
    if (!file_exists(ORRERY_FONT))
        return FAIL(err, "the editor's font, " ORRERY_FONT
                         ", is gone; delete build/ and run ./run again");
    e->gfx = gfx;
    ui_open(ORRERY_FONT);
    e->paint = compile(gfx, "editor/paint.vert", "editor/paint.frag", err);
    if (e->paint.id) e->develop = compile(gfx, "wrap/fullscreen.vert", "editor/develop.frag", err);
    return e->develop.id != 0;
}

void easel_close(easel *e) {
    if (e->gfx) ui_close();
}

// These belong to the easel, even if they are made in the middle of a scene's draw.
static void fit(easel *e, gfx_texture *texture, gfx_texture_desc desc) {
    gfx_texture_desc has = gfx_texture_info(e->gfx, *texture);
    if (texture->id && !desc.pixels && has.width == desc.width && has.height == desc.height &&
        has.format == desc.format)
        return;
    gfx_texture_destroy(e->gfx, *texture);
    const void *owner = gfx_owner_set(e->gfx, e);
    *texture = gfx_texture_create(e->gfx, &desc);
    gfx_owner_set(e->gfx, owner);
}

void easel_begin(easel *e, int width, int height, float scale) {
    if (scale != e->scale) {
        gfx_texture_desc desc = {"the editor's font", .format = GFX_R8};
        desc.pixels = ui_set_scale(e->scale = scale, &desc.width, &desc.height);
        fit(e, &e->font, desc);
    }
    fit(e, &e->screen, (gfx_texture_desc){"the editor", width, height, .format = GFX_RGBA8});
    double now = platform_seconds();
    e->frame_seconds = fmin(now - e->begun_at, 0.1);
    ui_begin(width, height, e->frame_seconds);
    e->begun_at = now;
}

static void take_mesh(void *user, const ui_vertex *vertices, int vertex_count,
                      const uint16_t *indices, int index_count) {
    easel *e = user;
    arena scratch = {0};
    gfx_vertex *ours = ARENA_NEW(&scratch, gfx_vertex, vertex_count);
    for (int i = 0; i < vertex_count; i++) {
        const ui_vertex *v = &vertices[i];
        ours[i].position = VEC3(v->x * e->scale, v->y * e->scale, 0);
        ours[i].normal = VEC3(v->u, v->v, 0);
        for (int k = 0; k < 4; k++) ours[i].material[k] = (float)v->rgba[k] / 255;
    }
    uint32_t *wide = ARENA_NEW(&scratch, uint32_t, index_count);
    for (int i = 0; i < index_count; i++) wide[i] = indices[i];
    const void *owner = gfx_owner_set(e->gfx, &e->mesh);
    e->mesh = gfx_mesh_create(e->gfx, &(gfx_mesh_desc){ours, vertex_count, wide, index_count});
    gfx_owner_set(e->gfx, owner);
    arena_free(&scratch);
}

static void paint_triangles(void *user, int first_index, int index_count, ui_box clip,
                            uint32_t texture) {
    const easel *e = user;
    gfx_texture_desc size = gfx_texture_info(e->gfx, e->screen);
    gfx_rect cut = {(int)(clip.x * e->scale),
                    size.height - (int)((clip.y + clip.height) * e->scale),
                    (int)(clip.width * e->scale), (int)(clip.height * e->scale)};
    if (!index_count || cut.width <= 0) return;
    gfx_pass(e->gfx, &(gfx_pass_desc){
                         .program = e->paint,
                         .inputs = GFX_INPUTS(
                             gfx_vec2("resolution", VEC2((float)size.width, (float)size.height)),
                             gfx_sampler("image", texture ? (gfx_texture){texture} : e->font),
                             gfx_int("is_font", !texture)),
                         .target = e->screen,
                         .scissor = cut,
                         .blend = texture ? GFX_BLEND_NONE : GFX_BLEND_OVER,
                         .mesh = e->mesh,
                         .first_index = first_index,
                         .index_count = index_count,
                         .two_sided = true,
                     });
}

gfx_texture easel_end(easel *e) {
    gfx_clear(e->gfx, e->screen);
    ui_end(&(ui_painter){e, take_mesh, paint_triangles});
    gfx_owner_free(e->gfx, &e->mesh);
    return e->screen;
}

void easel_keep(easel *e, gfx_texture target, gfx_texture *kept) {
    gfx_texture_desc from = gfx_texture_info(e->gfx, target);
    fit(e, kept,
        (gfx_texture_desc){"a kept target", from.width, from.height,
                           .format = from.format == GFX_SHADOW ? GFX_DEPTH : from.format});
    gfx_resolve(e->gfx, target, *kept);
}

void easel_develop(easel *e, gfx_texture kept, float gain, bool alpha, gfx_texture *shown) {
    gfx_texture_desc from = gfx_texture_info(e->gfx, kept);
    fit(e, shown,
        (gfx_texture_desc){"a target, shown", from.width, from.height, .format = GFX_RGBA8});
    gfx_pass(e->gfx, &(gfx_pass_desc){
                         .program = e->develop,
                         .inputs = GFX_INPUTS(gfx_sampler("image", kept), gfx_float("gain", gain),
                                              gfx_int("shows_alpha", alpha),
                                              gfx_int("is_depth", from.format == GFX_DEPTH),
                                              gfx_int("is_bytes", from.format == GFX_RGBA8)),
                         .lenient = true,
                         .target = *shown,
                     });
}

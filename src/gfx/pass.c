// A pass: sets all of the pipeline's state from one descriptor, then draws or fills a grid.
#include "gfx/api.h"

#include <assert.h>

static void set_enabled(const gl_api *gl, GLenum feature, bool enabled) {
    (enabled ? gl->Enable : gl->Disable)(feature);
}

static void set_state(const gl_api *gl, const gfx_pass_desc *desc, const gfx_texture_desc *size) {
    static const GLenum blends[][2] = {
        [GFX_BLEND_NONE] = {GL_ONE, GL_ZERO},
        [GFX_BLEND_ADD] = {GL_ONE, GL_ONE},
        [GFX_BLEND_OVER] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [GFX_BLEND_UNDER] = {GL_ONE_MINUS_DST_ALPHA, GL_ONE},
        [GFX_BLEND_ABSORB] = {GL_ZERO, GL_ONE_MINUS_SRC_COLOR},
    };
    gfx_rect view = desc->viewport, cut = desc->scissor;
    if (!USES(SOLIDS) || !view.width) view = (gfx_rect){0, 0, size->width, size->height};
    api_viewport(gl, view, USES(SOLIDS) ? desc->nudge : VEC2(0, 0));
    set_enabled(gl, GL_BLEND, desc->blend != GFX_BLEND_NONE);
    gl->BlendFunc(blends[desc->blend][0], blends[desc->blend][1]);
    if (!USES(SOLIDS)) return;
    set_enabled(gl, GL_SCISSOR_TEST, cut.width != 0);
    gl->Scissor(cut.x, cut.y, max_int(cut.width, 0), max_int(cut.height, 0));
    set_enabled(gl, GL_DEPTH_TEST, desc->depth.id != 0);
    gfx_depth_mode mode = desc->depth_mode;
    gl->DepthFunc(mode == GFX_DEPTH_REPLACE   ? GL_ALWAYS
                  : mode == GFX_DEPTH_COVERED ? GL_GREATER
                                              : GL_LEQUAL);
    gl->DepthMask(mode == GFX_DEPTH_NEAREST || mode == GFX_DEPTH_REPLACE);
    set_enabled(gl, GL_CULL_FACE, desc->mesh.id && !desc->two_sided);
}

void pass_draw(gfx_context *gfx, const gfx_pass_desc *desc, const target_set *targets) {
    api_framebuffer_bind(gfx, GL_DRAW_FRAMEBUFFER, targets);
    set_state(gl_of(gfx), desc, &(targets->color ? targets->color : targets->depth)->texture.desc);
    geometry_draw(gfx, desc);
}

void gfx_pass(gfx_context *gfx, const gfx_pass_desc *desc) {
    if (ON_DESKTOP_TOOL && !gfx_failed(gfx)) program_use(gfx, desc->program);
    if (gfx_failed(gfx) || gfx_skips(gfx)) return;
    const resource *program = resource_find(gfx, desc->program.id, KIND_PROGRAM);
    target_set targets = {resource_find(gfx, desc->target.id, KIND_TEXTURE),
                          resource_find(gfx, desc->target2.id, KIND_TEXTURE),
                          resource_find(gfx, desc->depth.id, KIND_TEXTURE), desc->face};
    assert(program && (targets.color || targets.depth));

    api_pass(gfx, desc, program, &targets);
    if (gfx_failed(gfx)) return;
    texture_update_mipmaps(gfx, targets.color);
    texture_update_mipmaps(gfx, targets.color2);
    if (HAS(TOOL) && gfx->observer)
        gfx->observer(gfx->observer_user,
                      gfx_label_text(desc->label ? desc->label : program->label),
                      targets.color ? desc->target : desc->depth);
}

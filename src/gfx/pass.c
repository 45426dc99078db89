// A pass: sets all of the pipeline's state from one descriptor, then draws or fills a grid.
#include "gfx/context.h"

#include <assert.h>

enum { GRID_GROUP = 8 }; // The local size in shaders/wrap/grid_main.glsl.

static void set_enabled(const gl_api *gl, GLenum feature, bool enabled) {
    (enabled ? gl->Enable : gl->Disable)(feature);
}

static void fill_grid(const gl_api *gl, const resource *volume) {
    const gfx_texture_desc *size = &volume->texture.desc;
    gl->BindImageTexture(0, volume->name, 0, GL_TRUE, 0, GL_WRITE_ONLY,
                         volume->texture.internal_format);
    gl->DispatchCompute((GLuint)(size->width + GRID_GROUP - 1) / GRID_GROUP,
                        (GLuint)(size->height + GRID_GROUP - 1) / GRID_GROUP, (GLuint)size->layers);
    gl->MemoryBarrier(GL_ALL_BARRIER_BITS);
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
    if (!view.width) view = (gfx_rect){0, 0, size->width, size->height};
    gl->ViewportIndexedf(0, (float)view.x + desc->nudge.x, (float)view.y + desc->nudge.y,
                         (float)view.width, (float)view.height);
    set_enabled(gl, GL_SCISSOR_TEST, cut.width != 0);
    gl->Scissor(cut.x, cut.y, max_int(cut.width, 0), max_int(cut.height, 0));
    set_enabled(gl, GL_BLEND, desc->blend != GFX_BLEND_NONE);
    gl->BlendFunc(blends[desc->blend][0], blends[desc->blend][1]);
    set_enabled(gl, GL_DEPTH_TEST, desc->depth.id != 0);
    gfx_depth_mode mode = desc->depth_mode;
    gl->DepthFunc(mode == GFX_DEPTH_REPLACE   ? GL_ALWAYS
                  : mode == GFX_DEPTH_COVERED ? GL_GREATER
                                              : GL_LEQUAL);
    gl->DepthMask(mode == GFX_DEPTH_NEAREST || mode == GFX_DEPTH_REPLACE);
    set_enabled(gl, GL_CULL_FACE, desc->mesh.id && !desc->two_sided);
}

void gfx_pass(gfx_context *gfx, const gfx_pass_desc *desc) {
    if (gfx_failed(gfx) || gfx_skips(gfx)) return;
    const gl_api *gl = gl_of(gfx);
    const resource *program = resource_find(gfx, desc->program.id, KIND_PROGRAM);
    const resource *target = resource_find(gfx, desc->target.id, KIND_TEXTURE);
    const resource *target2 = resource_find(gfx, desc->target2.id, KIND_TEXTURE);
    const resource *depth = resource_find(gfx, desc->depth.id, KIND_TEXTURE);
    const resource *buffer = resource_find(gfx, desc->buffer.id, KIND_BUFFER);
    assert(program && (target || depth));

    bool stores = program_bind(gfx, program, desc);
    if (gfx_failed(gfx)) return;
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer ? buffer->name : 0);
    if (HAS(GRIDS) && target && target->texture.desc.layers) {
        fill_grid(gl, target);
    } else {
        framebuffer_bind(gfx, GL_DRAW_FRAMEBUFFER, target, target2, depth, desc->face);
        if (HAS(TOOL) && gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            gfx_fail(gfx, program->label, "the driver cannot draw into this pass's targets", NULL);
        set_state(gl, desc, &(target ? target : depth)->texture.desc);
        geometry_draw(gfx, desc);
    }
    if (stores) gl->MemoryBarrier(GL_ALL_BARRIER_BITS);
    texture_update_mipmaps(gfx, target);
    texture_update_mipmaps(gfx, target2);
    if (HAS(TOOL) && gfx->observer)
        gfx->observer(gfx->observer_user,
                      gfx_label_text(desc->label ? desc->label : program->label),
                      target ? desc->target : desc->depth);
}

// A framebuffer for each set of targets in use. A browser checks one anew whenever its attachments
// change, so none ever does.
#include "gfx/webgl/webgl.h"

#include <string.h>

static void attach(GLenum which, GLenum point, const resource *item, int level, int slice) {
    if (!item) return;
    const gfx_texture_desc *desc = &item->texture.desc;
    if (desc->samples > 1)
        glFramebufferRenderbuffer(which, point, GL_RENDERBUFFER, item->name);
    else if (desc->layers)
        glFramebufferTextureLayer(which, point, item->name, level, slice);
    else
        glFramebufferTexture2D(which, point,
                               desc->cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)slice
                                          : GL_TEXTURE_2D,
                               item->name, level);
}

static void discard(framebuffer *slot) {
    if (slot->name) glDeleteFramebuffers(1, &slot->name);
    *slot = (framebuffer){0};
}

static GLuint name_of(const resource *item) { return item ? item->name : 0; }

static void bind(webgl *web, GLenum which, const target_set *targets, int level) {
    framebuffer wanted = {
        .attached = {name_of(targets->color), name_of(targets->color2), name_of(targets->depth)},
        .slice = targets->slice,
        .level = level,
        .last_use = ++web->framebuffer_uses};
    framebuffer *stalest = web->framebuffers;
    for (framebuffer *slot = stalest; slot < web->framebuffers + MOST_FRAMEBUFFERS; slot++) {
        if (slot->last_use < stalest->last_use) stalest = slot;
        if (memcmp(slot->attached, wanted.attached, sizeof wanted.attached) != 0 ||
            slot->slice != wanted.slice || slot->level != level)
            continue;
        slot->last_use = wanted.last_use;
        glBindFramebuffer(which, slot->name);
        return;
    }
    discard(stalest);
    glGenFramebuffers(1, &wanted.name);
    *stalest = wanted;
    glBindFramebuffer(which, wanted.name);
    attach(which, GL_COLOR_ATTACHMENT0, targets->color, level, targets->slice);
    attach(which, GL_COLOR_ATTACHMENT1, targets->color2, level, targets->slice);
    attach(which, GL_DEPTH_ATTACHMENT, targets->depth, level, targets->slice);
    // Only a framebuffer with one target is ever bound for reading.
    const GLenum both[] = {targets->color ? GL_COLOR_ATTACHMENT0 : GL_NONE, GL_COLOR_ATTACHMENT1};
    if (targets->color2) glDrawBuffers(2, both);
}

void api_framebuffer_bind(gfx_context *gfx, GLenum which, const target_set *targets) {
    bind(gfx->webgl, which, targets, 0);
}

void framebuffer_bind_slice(gfx_context *gfx, GLenum which, const resource *texture, int level,
                            int slice) {
    target_set alone = {.slice = slice};
    *(texture_is_depth(texture) ? &alone.depth : &alone.color) = texture;
    bind(gfx->webgl, which, &alone, level);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(GL_TRUE);
}

void framebuffers_forget(gfx_context *gfx, const resource *texture) {
    for (int i = 0; i < MOST_FRAMEBUFFERS && texture->name; i++) {
        framebuffer *slot = &gfx->webgl->framebuffers[i];
        for (int k = 0; k < COUNT_OF(slot->attached); k++)
            if (slot->attached[k] == texture->name) discard(slot);
    }
}

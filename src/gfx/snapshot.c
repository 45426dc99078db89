// All of an owner's textures as one run of bytes: in order of making, level by level, as stored.
#include "gfx/context.h"

typedef enum { MEASURE, TAKE, RESTORE } snapshot_action;

static const resource *next_texture(const gfx_context *gfx, const void *owner, uint64_t after) {
    const resource *next = NULL;
    for (const resource *item = gfx->resources; item < gfx->resources + MAX_RESOURCES; item++)
        if (item->kind == KIND_TEXTURE && item->owner == owner && item->serial > after &&
            item->texture.desc.samples <= 1 && (!next || item->serial < next->serial))
            next = item;
    return next;
}

static size_t visit_level(const gl_api *gl, const resource *item, int level, snapshot_action action,
                          char *bytes) {
    const gfx_texture_desc *desc = &item->texture.desc;
    const texture_format *format = &texture_formats[desc->format];
    int width = max_int(desc->width >> level, 1), height = max_int(desc->height >> level, 1);
    int depth = desc->cube ? 6 : max_int(desc->layers >> level, 1);
    size_t size = (size_t)width * (size_t)height * (size_t)depth * format->bytes;
    if (action == TAKE)
        gl->GetTextureImage(item->name, level, format->channels, format->stored, (GLsizei)size,
                            bytes);
    else if (action == RESTORE && item->texture.binding == GL_TEXTURE_2D)
        gl->TextureSubImage2D(item->name, level, 0, 0, width, height, format->channels,
                              format->stored, bytes);
    else if (action == RESTORE)
        gl->TextureSubImage3D(item->name, level, 0, 0, 0, width, height, depth, format->channels,
                              format->stored, bytes);
    return size;
}

static size_t visit(const gfx_context *gfx, const void *owner, snapshot_action action,
                    char *bytes) {
    size_t size = 0;
    for (const resource *item = next_texture(gfx, owner, 0); item;
         item = next_texture(gfx, owner, item->serial))
        for (int level = 0; level < texture_level_count(&item->texture.desc); level++)
            size += visit_level(&gfx->gl, item, level, action, bytes ? bytes + size : NULL);
    return size;
}

size_t gfx_snapshot_size(const gfx_context *gfx, const void *owner) {
    return visit(gfx, owner, MEASURE, NULL);
}

void gfx_snapshot_take(gfx_context *gfx, const void *owner, void *bytes) {
    visit(gfx, owner, TAKE, bytes);
}

void gfx_snapshot_restore(gfx_context *gfx, const void *owner, const void *bytes) {
    visit(gfx, owner, RESTORE, (char *)bytes);
}

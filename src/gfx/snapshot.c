// All of an owner's textures as one run of bytes: in order of making, level by level, as stored.
#include "gfx/api.h"

typedef enum { MEASURE, TAKE, RESTORE } snapshot_action;

static const resource *next_texture(const gfx_context *gfx, const void *owner, uint64_t after) {
    const resource *next = NULL;
    for (const resource *item = gfx->resources; item < gfx->resources + MAX_RESOURCES; item++)
        if (item->kind == KIND_TEXTURE && item->owner == owner && item->serial > after &&
            item->texture.desc.samples <= 1 && (!next || item->serial < next->serial))
            next = item;
    return next;
}

static size_t visit_level(const gfx_context *gfx, const resource *item, int level,
                          snapshot_action action, char *bytes) {
    const gfx_texture_desc *desc = &item->texture.desc;
    const texture_format *format = &texture_formats[desc->format];
    level_size texels = texture_level_size(desc, level);
    size_t size =
        (size_t)texels.width * (size_t)texels.height * (size_t)texels.depth * format->bytes;
    if (!ON_WEBGL && action == TAKE)
        gl_of(gfx)->GetTextureImage(item->name, level, format->channels, format->stored,
                                    (GLsizei)size, bytes);
    else if (action == RESTORE)
        api_texture_write(gfx, item, level, format->stored, bytes);
    return size;
}

static size_t visit(const gfx_context *gfx, const void *owner, snapshot_action action,
                    char *bytes) {
    size_t size = 0;
    for (const resource *item = next_texture(gfx, owner, 0); item;
         item = next_texture(gfx, owner, item->serial))
        for (int level = 0; level < texture_level_count(&item->texture.desc); level++)
            size += visit_level(gfx, item, level, action, bytes ? bytes + size : NULL);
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

void gfx_owner_copy(gfx_context *gfx, const void *from, const void *to) {
    const void *owner = gfx_owner_set(gfx, to);
    uint64_t last_twin = 0;
    for (const resource *item = next_texture(gfx, from, 0); item;
         item = next_texture(gfx, from, item->serial)) {
        const resource *twin = next_texture(gfx, to, last_twin);
        last_twin = twin ? twin->serial : UINT64_MAX;
        gfx_texture_copy(gfx, (gfx_texture){item->id},
                         twin ? (gfx_texture){twin->id}
                              : gfx_texture_create(gfx, &item->texture.desc));
    }
    gfx_owner_set(gfx, owner);
}

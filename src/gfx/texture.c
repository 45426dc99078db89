// Textures: making, clearing, resolving, reading and showing them.
#include "gfx/api.h"

#include <assert.h>

const texture_format texture_formats[] = {
    [GFX_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT, GL_HALF_FLOAT, 8, true},
    [GFX_RG16F] = {GL_RG16F, GL_RG, GL_FLOAT, GL_HALF_FLOAT, 4, true},
    [GFX_R16F] = {GL_R16F, GL_RED, GL_FLOAT, GL_HALF_FLOAT, 2, true},
    [GFX_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_UNSIGNED_BYTE, 4, true},
    [GFX_RG8] = {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, GL_UNSIGNED_BYTE, 2, true},
    [GFX_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE, GL_UNSIGNED_BYTE, 1, true},
    [GFX_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_FLOAT, 16, false},
    [GFX_R32F] = {GL_R32F, GL_RED, GL_FLOAT, GL_FLOAT, 4, false},
    [GFX_DEPTH] = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_FLOAT, 4, false},
    [GFX_SHADOW] = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_FLOAT, 4, true},
    [GFX_RGB8] = {GL_RGB8, GL_RGBA, GL_UNSIGNED_BYTE, GL_UNSIGNED_BYTE, 4, true},
    [GFX_SRGBA8] = {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_UNSIGNED_BYTE, 4, true},
    [GFX_R32UI] = {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, GL_UNSIGNED_INT, 4, false},
};

int texture_level_count(const gfx_texture_desc *desc) {
    int levels = 1;
    int longest = max_int(max_int(desc->width, desc->height), desc->layers);
    while (desc->mipmaps && longest >> levels) levels++;
    return levels;
}

level_size texture_level_size(const gfx_texture_desc *desc, int level) {
    return (level_size){max_int(desc->width >> level, 1), max_int(desc->height >> level, 1),
                        desc->cube ? 6 : max_int(desc->layers >> level, 1)};
}

void texture_set_sampling(const gl_api *gl, GLenum binding, const gfx_texture_desc *desc) {
    GLint filter = texture_formats[desc->format].filtered ? GL_LINEAR : GL_NEAREST;
    GLint wrap_x = desc->wrap == GFX_WRAP_CLAMP ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    GLint wrap_rest = desc->wrap == GFX_WRAP_REPEAT ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl->TexParameteri(binding, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(binding, GL_TEXTURE_MIN_FILTER,
                      desc->mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
    gl->TexParameteri(binding, GL_TEXTURE_WRAP_S, wrap_x);
    gl->TexParameteri(binding, GL_TEXTURE_WRAP_T, wrap_rest);
    gl->TexParameteri(binding, GL_TEXTURE_WRAP_R, wrap_rest);
    if (USES(SOLIDS) && desc->format == GFX_SHADOW)
        gl->TexParameteri(binding, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

gfx_texture gfx_texture_create(gfx_context *gfx, const gfx_texture_desc *desc) {
    assert(desc->width > 0 && desc->height > 0);
    if (HAS(TOOL) && max_int(desc->width, desc->height) > gfx->largest_texture)
        gfx_fail(gfx, desc->label, "too large for this graphics driver; try a smaller size", NULL);
    resource *item = resource_create(gfx, KIND_TEXTURE, desc->label);
    if (!item) return (gfx_texture){0};

    GLenum binding = !USES(SOLIDS)       ? GL_TEXTURE_2D
                     : desc->samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE
                     : desc->layers      ? GL_TEXTURE_3D
                     : desc->cube        ? GL_TEXTURE_CUBE_MAP
                     : desc->line        ? GL_TEXTURE_1D
                                         : GL_TEXTURE_2D;
    item->texture.desc = *desc;
    item->texture.desc.pixels = NULL;
    item->texture.binding = binding;
    item->texture.internal_format = texture_formats[desc->format].internal;
    api_texture_allocate(gfx, item);
    if (desc->pixels) {
        api_texture_write(gfx, item, 0, texture_formats[desc->format].type, desc->pixels);
        texture_update_mipmaps(gfx, item);
    }
    return (gfx_texture){item->id};
}

void gfx_texture_destroy(gfx_context *gfx, gfx_texture texture) {
    if (resource_find(gfx, texture.id, KIND_TEXTURE))
        resource_free(gfx, resource_at(gfx, texture.id));
}

gfx_texture_desc gfx_texture_info(const gfx_context *gfx, gfx_texture texture) {
    const resource *item = resource_find(gfx, texture.id, KIND_TEXTURE);
    return item ? item->texture.desc : (gfx_texture_desc){.width = 1, .height = 1};
}

void texture_update_mipmaps(gfx_context *gfx, const resource *texture) {
    if (!texture || !texture->texture.desc.mipmaps || gfx_skips(gfx)) return;
    gl_of(gfx)->BindTexture(texture->texture.binding, texture->name);
    gl_of(gfx)->GenerateMipmap(texture->texture.binding);
}

// NULL once anything has failed, and while drawing is skipped.
static const resource *bind_alone(gfx_context *gfx, GLenum which, gfx_texture texture) {
    const resource *item = resource_find(gfx, texture.id, KIND_TEXTURE);
    if (gfx_failed(gfx) || gfx_skips(gfx)) return NULL;
    assert(item);
    bool depth = texture_is_depth(item);
    api_framebuffer_bind(gfx, which,
                         &(target_set){.color = depth ? NULL : item, .depth = depth ? item : NULL});
    if (!USES(SOLIDS)) return item;
    // Both of these would restrict a clear or a blit.
    gl_of(gfx)->Disable(GL_SCISSOR_TEST);
    gl_of(gfx)->DepthMask(GL_TRUE);
    return item;
}

void gfx_clear(gfx_context *gfx, gfx_texture texture) {
    const resource *item = bind_alone(gfx, GL_DRAW_FRAMEBUFFER, texture);
    if (!item) return;
    const gfx_texture_desc *desc = &item->texture.desc;
    const float clear[4] = {texture_is_depth(item) ? 1 : 0};
    // A framebuffer holds one face of one level, and takes floats.
    if (!desc->cube && !(ON_WEBGL && desc->layers) && !desc->mipmaps && desc->format != GFX_R32UI)
        gl_of(gfx)->ClearBufferfv(texture_is_depth(item) ? GL_DEPTH : GL_COLOR, 0, clear);
    else
        api_texture_clear(gfx, item, clear);
}

// Onto whatever is bound for drawing.
static void blit(const gl_api *gl, const resource *from, int width, int height) {
    const gfx_texture_desc *size = &from->texture.desc;
    gl->BlitFramebuffer(0, 0, size->width, size->height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                        size->width == width && size->height == height ? GL_NEAREST : GL_LINEAR);
}

void gfx_stretch(gfx_context *gfx, gfx_texture from, gfx_texture to) {
    const resource *item = bind_alone(gfx, GL_READ_FRAMEBUFFER, from);
    if (!item || !bind_alone(gfx, GL_DRAW_FRAMEBUFFER, to)) return;
    gfx_texture_desc size = gfx_texture_info(gfx, to);
    blit(gl_of(gfx), item, size.width, size.height);
}

void gfx_texture_copy(gfx_context *gfx, gfx_texture from, gfx_texture to) {
    if (gfx_failed(gfx) || gfx_skips(gfx)) return;
    const resource *source = resource_find(gfx, from.id, KIND_TEXTURE);
    const resource *copy = resource_find(gfx, to.id, KIND_TEXTURE);
    for (int level = 0; level < texture_level_count(&source->texture.desc); level++)
        api_texture_copy(gfx, source, copy, level);
}

void gfx_texture_exchange(gfx_context *gfx, gfx_texture a, gfx_texture b) {
    if (!resource_find(gfx, a.id, KIND_TEXTURE) || !resource_find(gfx, b.id, KIND_TEXTURE)) return;
    GLuint *one = &resource_at(gfx, a.id)->name, *other = &resource_at(gfx, b.id)->name, was = *one;
    *one = *other;
    *other = was;
}

void gfx_resolve(gfx_context *gfx, gfx_texture from, gfx_texture to) {
    gfx_texture_desc whole = gfx_texture_info(gfx, from);
    gfx_resolve_part(gfx, from, to, (gfx_rect){0, 0, whole.width, whole.height});
}

void gfx_resolve_part(gfx_context *gfx, gfx_texture from, gfx_texture to, gfx_rect part) {
    const resource *item = bind_alone(gfx, GL_READ_FRAMEBUFFER, from);
    if (!item || !bind_alone(gfx, GL_DRAW_FRAMEBUFFER, to)) return;
    int right = part.x + part.width, top = part.y + part.height;
    gl_of(gfx)->BlitFramebuffer(part.x, part.y, right, top, part.x, part.y, right, top,
                                texture_is_depth(item) ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                                GL_NEAREST);
    if (HAS(TOOL) && gfx->observer) gfx->observer(gfx->observer_user, "resolve", to);
}

void gfx_read(gfx_context *gfx, gfx_texture texture, void *pixels) {
    const resource *item = bind_alone(gfx, GL_READ_FRAMEBUFFER, texture);
    if (!item) return;
    const gfx_texture_desc *desc = &item->texture.desc;
    gl_of(gfx)->ReadPixels(0, 0, desc->width, desc->height, GL_RGBA,
                           texture_formats[desc->format].type, pixels);
}

void gfx_present(gfx_context *gfx, gfx_texture texture, int width, int height) {
    const resource *item = bind_alone(gfx, GL_READ_FRAMEBUFFER, texture);
    if (!item) return;
    gl_of(gfx)->BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    blit(gl_of(gfx), item, width, height);
}

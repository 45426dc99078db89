// Textures on WebGL2. A multisampled one is a renderbuffer, a line is a picture one texel high, and
// a buffer is a picture of its items in rows.
#include "gfx/webgl/webgl.h"

enum { BUFFER_WIDTH = 2048 }; // Items. The widest texture that every WebGL2 has.

static void allocate_samples(const webgl *web, resource *item) {
    const gfx_texture_desc *desc = &item->texture.desc;
    glGenRenderbuffers(1, &item->name);
    glBindRenderbuffer(GL_RENDERBUFFER, item->name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, web->most_samples,
                                     item->texture.internal_format, desc->width, desc->height);
}

void api_texture_allocate(gfx_context *gfx, resource *item) {
    const gfx_texture_desc *desc = &item->texture.desc;
    if (desc->samples > 1) {
        allocate_samples(gfx->webgl, item);
        return;
    }
    if (desc->line) item->texture.binding = GL_TEXTURE_2D;
    // Mipmaps, and a spectrum that is read between its bins, are nothing without filtering.
    if ((desc->mipmaps || desc->line) && is_float32(desc->format) && !gfx->webgl->filters_floats)
        item->texture.internal_format = desc->format == GFX_R32F ? GL_R16F : GL_RGBA16F;

    GLenum binding = item->texture.binding, internal = item->texture.internal_format;
    int levels = texture_level_count(desc);
    glGenTextures(1, &item->name);
    glBindTexture(binding, item->name);
    texture_set_sampling(gl_of(gfx), binding, desc);
    if (desc->layers)
        glTexStorage3D(binding, levels, internal, desc->width, desc->height, desc->layers);
    else
        glTexStorage2D(binding, levels, internal, desc->width, desc->height);
}

void api_texture_delete(gfx_context *gfx, const resource *texture) {
    framebuffers_forget(gfx, texture);
    (texture->texture.desc.samples > 1 ? glDeleteRenderbuffers : glDeleteTextures)(1,
                                                                                   &texture->name);
}

static const void *without_alpha(arena *memory, const uint8_t *rgba, size_t texels) {
    uint8_t *rgb = ARENA_NEW(memory, uint8_t, 3 * texels);
    for (size_t i = 0; i < 3 * texels; i++) rgb[i] = rgba[i / 3 * 4 + i % 3];
    return rgb;
}

void api_texture_write(const gfx_context *gfx, const resource *texture, int level, GLenum type,
                       const void *texels) {
    (void)gfx;
    const gfx_texture_desc *desc = &texture->texture.desc;
    const texture_format *format = &texture_formats[desc->format];
    level_size size = texture_level_size(desc, level);
    size_t area = (size_t)size.width * (size_t)size.height;
    size_t texel_bytes = format->bytes * (type == format->stored ? 1 : 2); // Floats for halves.
    GLenum channels = format->channels;
    arena scratch = {0};
    if (desc->format == GFX_RGB8) { // WebGL2 will not drop a channel.
        texels = without_alpha(&scratch, texels, area * (size_t)size.depth);
        channels = GL_RGB;
        texel_bytes = 3;
    }

    glBindTexture(texture->texture.binding, texture->name);
    if (desc->layers)
        glTexSubImage3D(GL_TEXTURE_3D, level, 0, 0, 0, size.width, size.height, size.depth,
                        channels, type, texels);
    for (int face = 0; !desc->layers && face < size.depth; face++)
        glTexSubImage2D(desc->cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face : GL_TEXTURE_2D,
                        level, 0, 0, size.width, size.height, channels, type,
                        (const char *)texels + (size_t)face * area * texel_bytes);
    arena_free(&scratch);
}

void api_texture_clear(gfx_context *gfx, const resource *texture, const float value[4]) {
    const gfx_texture_desc *desc = &texture->texture.desc;
    for (int level = 0; level < texture_level_count(desc); level++) {
        for (int slice = 0; slice < texture_level_size(desc, level).depth; slice++) {
            framebuffer_bind_slice(gfx, GL_DRAW_FRAMEBUFFER, texture, level, slice);
            glClearBufferfv(texture_is_depth(texture) ? GL_DEPTH : GL_COLOR, 0, value);
        }
    }
}

void api_texture_copy(gfx_context *gfx, const resource *from, const resource *to, int level) {
    level_size size = texture_level_size(&from->texture.desc, level);
    for (int slice = 0; slice < size.depth; slice++) {
        framebuffer_bind_slice(gfx, GL_READ_FRAMEBUFFER, from, level, slice);
        framebuffer_bind_slice(gfx, GL_DRAW_FRAMEBUFFER, to, level, slice);
        glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height,
                          texture_is_depth(from) ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }
}

const resource *spare_texture(gfx_context *gfx, spare_role role, gfx_texture_desc shape) {
    gfx_texture *spare = &gfx->webgl->spares[role];
    gfx_texture_desc had = gfx_texture_info(gfx, *spare);
    if (!spare->id || !gfx_same_shape(&had, &shape)) {
        const void *owner = gfx_owner_set(gfx, gfx->webgl);
        gfx_texture_destroy(gfx, *spare);
        shape.label = "a spare texture";
        *spare = gfx_texture_create(gfx, &shape);
        gfx_owner_set(gfx, owner);
    }
    return resource_find(gfx, spare->id, KIND_TEXTURE);
}

// ---- Buffers ----

gfx_buffer gfx_buffer_create(gfx_context *gfx) {
    resource *item = resource_create(gfx, KIND_BUFFER, "buffer");
    return (gfx_buffer){item ? item->id : 0};
}

void gfx_buffer_write(gfx_context *gfx, gfx_buffer buffer, const vec4s *items, int count) {
    if (!resource_find(gfx, buffer.id, KIND_BUFFER)) return;
    resource *item = resource_at(gfx, buffer.id);
    int rows = count / BUFFER_WIDTH, rest = count % BUFFER_WIDTH;
    if (rows >= item->texture.desc.height) {
        api_buffer_delete(gfx, item);
        item->texture.desc = (gfx_texture_desc){
            .width = BUFFER_WIDTH, .height = rows + rows / 2 + 1, .format = GFX_RGBA32F};
        item->texture.binding = GL_TEXTURE_2D;
        item->texture.internal_format = GL_RGBA32F;
        api_texture_allocate(gfx, item);
    }
    glBindTexture(GL_TEXTURE_2D, item->name);
    if (rows) glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, BUFFER_WIDTH, rows, GL_RGBA, GL_FLOAT, items);
    if (rest)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows, rest, 1, GL_RGBA, GL_FLOAT,
                        items + count - rest);
}

void api_buffer_delete(gfx_context *gfx, const resource *buffer) {
    (void)gfx;
    glDeleteTextures(1, &buffer->name);
}

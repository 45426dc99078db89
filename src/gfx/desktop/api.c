// gfx on OpenGL 4.5.
#include "gfx/api.h"

enum { GRID_GROUP = 8 }; // The local size in shaders/wrap/grid_main.glsl.

static bool version_is_enough(const gl_api *gl, error *err) {
    GLint major = 0, minor = 0;
    gl->GetIntegerv(GL_MAJOR_VERSION, &major);
    gl->GetIntegerv(GL_MINOR_VERSION, &minor);
    if (10 * major + minor >= 45) return true;
    return FAIL(err,
                "Orrery needs OpenGL 4.5, but found %s on %s; update the graphics driver, or set "
                "LIBGL_ALWAYS_SOFTWARE=1 to draw without it",
                (const char *)gl->GetString(GL_VERSION), (const char *)gl->GetString(GL_RENDERER));
}

bool api_begin(gfx_context *gfx, error *err) {
    const gl_api *gl = gl_of(gfx);
    if (HAS(TOOL) && !version_is_enough(gl, err)) return false;
    gl->GenFramebuffers(1, &gfx->draw_framebuffer);
    gl->GenFramebuffers(1, &gfx->read_framebuffer);
    if (!USES(SOLIDS)) return true;
    gl->Enable(GL_PROGRAM_POINT_SIZE);
    gl->Enable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    return true;
}

void api_end(gfx_context *gfx) {
    gl_of(gfx)->DeleteFramebuffers(1, &gfx->draw_framebuffer);
    gl_of(gfx)->DeleteFramebuffers(1, &gfx->read_framebuffer);
}

void gfx_finish(gfx_context *gfx) { gl_of(gfx)->Finish(); }

// ---- Textures ----

void api_texture_allocate(gfx_context *gfx, resource *item) {
    const gl_api *gl = gl_of(gfx);
    const gfx_texture_desc *desc = &item->texture.desc;
    GLenum binding = item->texture.binding, internal = item->texture.internal_format;
    int width = desc->width, height = desc->height, levels = texture_level_count(desc);
    gl->GenTextures(1, &item->name);
    gl->BindTexture(binding, item->name);
    if (USES(SOLIDS) && desc->samples > 1) {
        gl->TexStorage2DMultisample(binding, desc->samples, internal, width, height, GL_TRUE);
        return;
    }
    texture_set_sampling(gl, binding, desc);
    if (USES(SOLIDS) && desc->layers)
        gl->TexStorage3D(binding, levels, internal, width, height, desc->layers);
    else if (HAS(RARE_TEXTURES) && desc->line)
        gl->TexStorage1D(binding, levels, internal, width);
    else
        gl->TexStorage2D(binding, levels, internal, width, height);
}

void api_texture_delete(gfx_context *gfx, const resource *texture) {
    gl_of(gfx)->DeleteTextures(1, &texture->name);
}

void api_texture_write(const gfx_context *gfx, const resource *texture, int level, GLenum type,
                       const void *texels) {
    const gl_api *gl = gl_of(gfx);
    level_size size = texture_level_size(&texture->texture.desc, level);
    GLenum channels = texture_formats[texture->texture.desc.format].channels;
    if (HAS(RARE_TEXTURES) && texture->texture.binding == GL_TEXTURE_1D)
        gl->TextureSubImage1D(texture->name, level, 0, size.width, channels, type, texels);
    else if (!USES(SOLIDS) || texture->texture.binding == GL_TEXTURE_2D)
        gl->TextureSubImage2D(texture->name, level, 0, 0, size.width, size.height, channels, type,
                              texels);
    else
        gl->TextureSubImage3D(texture->name, level, 0, 0, 0, size.width, size.height, size.depth,
                              channels, type, texels);
}

void api_texture_clear(gfx_context *gfx, const resource *texture, const float value[4]) {
    const texture_format *format = &texture_formats[texture->texture.desc.format];
    for (int level = 0; level < texture_level_count(&texture->texture.desc); level++)
        gl_of(gfx)->ClearTexImage(texture->name, level, format->channels, format->type, value);
}

void api_texture_copy(gfx_context *gfx, const resource *from, const resource *to, int level) {
    GLenum binding = from->texture.binding;
    level_size size = texture_level_size(&from->texture.desc, level);
    gl_of(gfx)->CopyImageSubData(from->name, binding, level, 0, 0, 0, to->name, binding, level, 0,
                                 0, 0, size.width, size.height, size.depth);
}

// The unit is emptied first, so that a sampler of another type finds nothing of an earlier pass.
void api_texture_bind(gfx_context *gfx, GLuint unit, const program_uniform *sampler,
                      const resource *texture, gfx_sampling sampling) {
    (void)sampler;
    const gl_api *gl = gl_of(gfx);
    gl->BindTextureUnit(unit, 0);
    if (texture) gl->BindTextureUnit(unit, texture->name);
    if (HAS(RARE_TEXTURES)) gl->BindSampler(unit, sampler_for(gfx, sampling));
}

// ---- Buffers ----

gfx_buffer gfx_buffer_create(gfx_context *gfx) {
    resource *item = resource_create(gfx, KIND_BUFFER, "buffer");
    if (!item) return (gfx_buffer){0};
    gl_of(gfx)->GenBuffers(1, &item->name);
    return (gfx_buffer){item->id};
}

void gfx_buffer_write(gfx_context *gfx, gfx_buffer buffer, const vec4s *items, int count) {
    const resource *item = resource_find(gfx, buffer.id, KIND_BUFFER);
    if (!item) return;
    gl_of(gfx)->BindBuffer(GL_SHADER_STORAGE_BUFFER, item->name);
    gl_of(gfx)->BufferData(GL_SHADER_STORAGE_BUFFER, (GLsizeiptr)sizeof *items * count, items,
                           GL_STREAM_DRAW);
}

void api_buffer_delete(gfx_context *gfx, const resource *buffer) {
    gl_of(gfx)->DeleteBuffers(1, &buffer->name);
}

// ---- Passes ----

static void attach(const gl_api *gl, GLenum which, GLenum point, const resource *item, int face) {
    GLenum binding = USES(SOLIDS) && item ? item->texture.binding : GL_TEXTURE_2D;
    if (binding == GL_TEXTURE_CUBE_MAP) binding = GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)face;
    gl->FramebufferTexture2D(which, point, binding, item ? item->name : 0, 0);
}

void api_framebuffer_bind(gfx_context *gfx, GLenum which, const target_set *targets) {
    const gl_api *gl = gl_of(gfx);
    bool drawing = which == GL_DRAW_FRAMEBUFFER;
    gl->BindFramebuffer(which, drawing ? gfx->draw_framebuffer : gfx->read_framebuffer);
    attach(gl, which, GL_COLOR_ATTACHMENT0, targets->color, targets->slice);
    attach(gl, which, GL_COLOR_ATTACHMENT1, targets->color2, targets->slice);
    if (USES(SOLIDS)) attach(gl, which, GL_DEPTH_ATTACHMENT, targets->depth, targets->slice);
    const GLenum buffers[] = {targets->color ? GL_COLOR_ATTACHMENT0 : GL_NONE,
                              GL_COLOR_ATTACHMENT1};
    if (drawing) gl->DrawBuffers(targets->color2 ? 2 : 1, buffers);
}

void api_viewport(const gl_api *gl, gfx_rect view, vec2s nudge) {
    gl->ViewportIndexedf(0, (float)view.x + nudge.x, (float)view.y + nudge.y, (float)view.width,
                         (float)view.height);
}

static void fill_grid(const gl_api *gl, const resource *volume) {
    const gfx_texture_desc *size = &volume->texture.desc;
    gl->BindImageTexture(0, volume->name, 0, GL_TRUE, 0, GL_WRITE_ONLY,
                         volume->texture.internal_format);
    gl->DispatchCompute((GLuint)(size->width + GRID_GROUP - 1) / GRID_GROUP,
                        (GLuint)(size->height + GRID_GROUP - 1) / GRID_GROUP, (GLuint)size->layers);
    gl->MemoryBarrier(GL_ALL_BARRIER_BITS);
}

void api_pass(gfx_context *gfx, const gfx_pass_desc *desc, const resource *program,
              const target_set *targets) {
    const gl_api *gl = gl_of(gfx);
    const resource *buffer = resource_find(gfx, desc->buffer.id, KIND_BUFFER);
    bool stores = program_bind(gfx, program, desc);
    if (gfx_failed(gfx)) return;
    gl->BindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer ? buffer->name : 0);
    if (HAS(GRIDS) && targets->color && targets->color->texture.desc.layers) {
        fill_grid(gl, targets->color);
    } else {
        pass_draw(gfx, desc, targets);
        if (HAS(TOOL) && gl->CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            gfx_fail(gfx, program->label, "the driver cannot draw into this pass's targets", NULL);
    }
    if (stores) gl->MemoryBarrier(GL_ALL_BARRIER_BITS);
}

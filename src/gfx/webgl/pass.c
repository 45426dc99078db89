// A pass on WebGL2.
#include "gfx/webgl/webgl.h"

#include <string.h>

void api_viewport(const gl_api *gl, gfx_rect view, vec2s nudge) {
    (void)gl, (void)nudge; // Only films are drawn in samples.
    glViewport(view.x, view.y, view.width, view.height);
}

// WebGL2 refuses a pass whose program could read one of its targets, even a depth that it only
// tests, or in a branch that it never takes. Such a program is given a copy.
static const resource *readable(gfx_context *gfx, const resource *texture) {
    const target_set *targets = &gfx->webgl->drawing;
    spare_role role = texture == targets->color    ? SPARE_COLOR
                      : texture == targets->color2 ? SPARE_COLOR2
                      : texture == targets->depth  ? SPARE_DEPTH
                                                   : SPARES;
    if (role == SPARES) return texture;
    const resource *copy = spare_texture(gfx, role, texture->texture.desc);
    if (copy) gfx_texture_copy(gfx, (gfx_texture){texture->id}, (gfx_texture){copy->id});
    return copy;
}

static GLenum binding_read_by(GLenum sampler_type) {
    switch (sampler_type) {
    case GL_SAMPLER_3D: return GL_TEXTURE_3D;
    case GL_SAMPLER_CUBE:
    case GL_SAMPLER_CUBE_SHADOW: return GL_TEXTURE_CUBE_MAP;
    default: return GL_TEXTURE_2D;
    }
}

void api_texture_bind(gfx_context *gfx, GLuint unit, const program_uniform *sampler,
                      const resource *texture, gfx_sampling sampling) {
    GLenum binding = binding_read_by(sampler->type);
    glActiveTexture(GL_TEXTURE0 + unit);
    if (texture) texture = readable(gfx, texture);
    bool fits = texture && texture->texture.binding == binding;
    glBindTexture(binding, fits ? texture->name : 0);
    if (!HAS(RARE_TEXTURES)) return;
    // Asked for a filter that it lacks, WebGL2 would read black.
    GLenum internal = fits ? texture->texture.internal_format : GL_NONE;
    if ((internal == GL_RGBA32F || internal == GL_R32F) && !gfx->webgl->filters_floats &&
        sampling.filter > GFX_FILTER_NEAREST)
        sampling.filter = GFX_FILTER_NEAREST;
    glBindSampler(unit, sampler_for(gfx, sampling));
}

static GLint location_of(const resource *program, const char *name) {
    for (int i = 0; i < program->program.uniforms.count; i++)
        if (strcmp(program->program.uniforms.items[i].name, name) == 0)
            return program->program.uniforms.items[i].location;
    return -1;
}

// See shaders/wrap/grid_main.glsl.
static void fill_grid(gfx_context *gfx, const resource *program, const resource *volume) {
    int layers = volume->texture.desc.layers;
    GLint depth = location_of(program, "grid_w");
    for (int layer = 0; layer < layers; layer++) {
        if (depth >= 0) glUniform1f(depth, ((float)layer + 0.5f) / (float)layers);
        pass_draw(gfx, &(gfx_pass_desc){0}, &(target_set){.color = volume, .slice = layer});
    }
}

// The last of the units that every WebGL2 has. See shaders/kit/buffer.glsl.
static void bind_buffer(gfx_context *gfx, const resource *program, gfx_buffer buffer) {
    enum { UNIT = 31 };
    GLint items = location_of(program, "buffer_items");
    if (items < 0) return;
    api_texture_bind(gfx, UNIT, &(program_uniform){.type = GL_SAMPLER_2D},
                     resource_find(gfx, buffer.id, KIND_BUFFER), (gfx_sampling){0});
    glUniform1i(items, UNIT);
}

// With no EXT_float_blend, a target of 32-bit floats is blended as halves and then copied back.
static const resource *blendable(gfx_context *gfx, spare_role role, const resource *target) {
    if (!target || !is_float32(target->texture.desc.format)) return target;
    gfx_texture_desc shape = target->texture.desc;
    shape.format = shape.format == GFX_R32F ? GFX_R16F : GFX_RGBA16F;
    const resource *halves = spare_texture(gfx, role, shape);
    if (halves) api_texture_copy(gfx, target, halves, 0);
    return halves;
}

void api_pass(gfx_context *gfx, const gfx_pass_desc *desc, const resource *program,
              const target_set *targets) {
    target_set *drawing = &gfx->webgl->drawing;
    *drawing = *targets;
    if (desc->blend != GFX_BLEND_NONE && !gfx->webgl->blends_floats) {
        drawing->color = blendable(gfx, SPARE_BLENDED, targets->color);
        drawing->color2 = blendable(gfx, SPARE_BLENDED2, targets->color2);
    }
    program_bind(gfx, program, desc);
    bind_buffer(gfx, program, desc->buffer);
    if (gfx_failed(gfx)) return;
    if (drawing->color && drawing->color->texture.desc.layers)
        fill_grid(gfx, program, drawing->color);
    else
        pass_draw(gfx, desc, drawing);
    if (drawing->color != targets->color) api_texture_copy(gfx, drawing->color, targets->color, 0);
    if (drawing->color2 != targets->color2)
        api_texture_copy(gfx, drawing->color2, targets->color2, 0);
}

// A pass on WebGL2.
#include "gfx/webgl/webgl.h"

#include <string.h>

void api_viewport(const gl_api *gl, gfx_rect view, vec2s nudge) {
    (void)gl, (void)nudge; // Only films are drawn in samples.
    glViewport(view.x, view.y, view.width, view.height);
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

void api_pass(gfx_context *gfx, const gfx_pass_desc *desc, const resource *program,
              const target_set *targets) {
    program_bind(gfx, program, desc);
    bind_buffer(gfx, program, desc->buffer);
    if (targets->color && targets->color->texture.desc.layers)
        fill_grid(gfx, program, targets->color);
    else
        pass_draw(gfx, desc, targets);
}

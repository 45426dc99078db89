// Where OpenGL 4.5 and WebGL2 differ. desktop/ and webgl/ each define all of this, and also
// gfx_finish and the gfx_buffer functions. A build has one of the two.
#pragma once

#include "gfx/context.h"

bool api_begin(gfx_context *gfx, error *err); // False if the context cannot do enough.
void api_end(gfx_context *gfx);

// Gives a name and storage to a texture whose other fields are filled.
void api_texture_allocate(gfx_context *gfx, resource *item);
void api_texture_delete(gfx_context *gfx, const resource *texture);

// The whole of a level, from numbers of this type.
void api_texture_write(const gfx_context *gfx, const resource *texture, int level, GLenum type,
                       const void *texels);
void api_texture_copy(gfx_context *gfx, const resource *from, const resource *to, int level);
void api_texture_clear(gfx_context *gfx, const resource *texture, const float value[4]); // Whole.

// `texture` may be NULL.
void api_texture_bind(gfx_context *gfx, GLuint unit, const program_uniform *sampler,
                      const resource *texture, gfx_sampling sampling);

void api_buffer_delete(gfx_context *gfx, const resource *buffer);

// `which` is GL_DRAW_FRAMEBUFFER or GL_READ_FRAMEBUFFER.
void api_framebuffer_bind(gfx_context *gfx, GLenum which, const target_set *targets);
void api_viewport(const gl_api *gl, gfx_rect view, vec2s nudge);

// Binds the program, its inputs and its buffer, then draws or fills a grid.
void api_pass(gfx_context *gfx, const gfx_pass_desc *desc, const resource *program,
              const target_set *targets);

// WebGL2 only. What gfx_program_expect began for these sources. Zero if it began nothing, or
// failed.
GLuint program_take_linked(gfx_context *gfx, const char *const sources[GFX_STAGES]);

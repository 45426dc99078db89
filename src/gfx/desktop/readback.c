// Reads frames back while the driver gets on with the next.
#include "gfx/context.h"

void gfx_read_begin(gfx_context *gfx, int slot, gfx_texture texture) {
    const gl_api *gl = gl_of(gfx);
    gfx_texture_desc desc = gfx_texture_info(gfx, texture);
    size_t size = 4 * (size_t)desc.width * (size_t)desc.height;
    if (!gfx->reads[slot].buffer) gl->GenBuffers(1, &gfx->reads[slot].buffer);
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, gfx->reads[slot].buffer);
    if (gfx->reads[slot].size != size)
        gl->BufferData(GL_PIXEL_PACK_BUFFER, (GLsizeiptr)size, NULL, GL_STREAM_READ);
    gfx->reads[slot].size = size;
    gfx_read(gfx, texture, NULL); // With a buffer bound, the pointer is an offset into it.
    gl->BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void gfx_read_end(gfx_context *gfx, int slot, void *pixels) {
    gl_of(gfx)->GetNamedBufferSubData(gfx->reads[slot].buffer, 0, (GLsizeiptr)gfx->reads[slot].size,
                                      pixels);
}

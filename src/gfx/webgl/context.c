// What a browser's WebGL2 can do.
#include "gfx/webgl/webgl.h"

#include <assert.h>
#include <emscripten/html5_webgl.h>
#include <stdlib.h>

static bool enable(const char *extension) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), extension);
}

// A colour target and its depth must agree, so one count serves every format.
static int most_samples(void) {
    static const gfx_format formats[] = {GFX_RGBA16F, GFX_RG16F, GFX_R16F, GFX_DEPTH};
    int most = 4; // Which every other format is sure to have.
    for (int i = 0; i < COUNT_OF(formats); i++) {
        GLint counts[16] = {0}; // Greatest first.
        glGetInternalformativ(GL_RENDERBUFFER, texture_formats[formats[i]].internal, GL_SAMPLES,
                              COUNT_OF(counts), counts);
        most = min_int(most, counts[0]);
    }
    return most;
}

bool api_begin(gfx_context *gfx, error *err) {
    if (!enable("EXT_color_buffer_float"))
        return FAIL(err, "this browser's WebGL2 cannot draw into float targets "
                         "(EXT_color_buffer_float); try another browser or device");
    webgl *web = gfx->webgl = calloc(1, sizeof *web);
    assert(web);
    enable("KHR_parallel_shader_compile");
    web->filters_floats = enable("OES_texture_float_linear");
    web->blends_floats = enable("EXT_float_blend");
    web->most_samples = most_samples();
    return true;
}

void api_end(gfx_context *gfx) {
    webgl *web = gfx->webgl;
    for (int i = 0; i < web->expected.count; i++) glDeleteProgram(web->expected.items[i].name);
    arena_free(&web->memory);
    free(web);
}

// Chromium's glFinish only flushes, but a pixel cannot be read until all before it is drawn.
void gfx_finish(gfx_context *gfx) {
    const resource *pixel = spare_texture(
        gfx, SPARE_PIXEL, (gfx_texture_desc){.width = 1, .height = 1, .format = GFX_RGBA8});
    if (!pixel) return;
    uint8_t rgba[4];
    gfx_clear(gfx, (gfx_texture){pixel->id});
    gfx_read(gfx, (gfx_texture){pixel->id}, rgba);
}

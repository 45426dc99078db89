// Compiling ahead. A browser compiles in the background, on several threads if it has
// KHR_parallel_shader_compile, for as long as nobody asks how it went.
#include "gfx/webgl/webgl.h"

#include "base/fingerprint.h"

static uint64_t fingerprint_of(const char *const sources[GFX_STAGES]) {
    return fingerprint_text(fingerprint_text(0, sources[GFX_VERTEX]), sources[GFX_FRAGMENT]);
}

static expected_program *find(const webgl *web, uint64_t fingerprint) {
    for (int i = 0; i < web->expected.count; i++)
        if (web->expected.items[i].fingerprint == fingerprint) return &web->expected.items[i];
    return NULL;
}

static void attach_stage(GLuint program, GLenum type, const char *source) {
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

void gfx_program_expect(gfx_context *gfx, const char *const sources[GFX_STAGES]) {
    webgl *web = gfx->webgl;
    uint64_t fingerprint = fingerprint_of(sources);
    if (find(web, fingerprint)) return;
    GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, sources[GFX_VERTEX]);
    attach_stage(program, GL_FRAGMENT_SHADER, sources[GFX_FRAGMENT]);
    glLinkProgram(program);
    glFlush();
    *LIST_PUSH(&web->memory, web->expected) = (expected_program){fingerprint, program};
}

GLuint program_take_linked(gfx_context *gfx, const char *const sources[GFX_STAGES]) {
    expected_program *expected = find(gfx->webgl, fingerprint_of(sources));
    GLuint program = expected ? expected->name : 0;
    if (!program) return 0;
    expected->name = 0;
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) glDeleteProgram(program); // It is compiled again, stage by stage, for its log.
    return linked ? program : 0;
}

// Compiling programs, and listing their uniforms.
#include "gfx/api.h"

#include <string.h>

static bool attach_stage(const gl_api *gl, GLuint program, const char *source,
                         gfx_compile_log *log) {
    static const GLenum types[] = {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER, GL_COMPUTE_SHADER};
    GLuint shader = gl->CreateShader(types[log->stage]);
    GLint compiled = 0;
    gl->ShaderSource(shader, 1, &source, NULL);
    gl->CompileShader(shader);
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    gl->GetShaderInfoLog(shader, sizeof log->text, NULL, log->text);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return compiled;
}

static bool compile(const gl_api *gl, GLuint program, const char *const sources[GFX_STAGES],
                    gfx_compile_log *log) {
    for (log->stage = 0; log->stage < GFX_STAGES; log->stage++)
        if (sources[log->stage] && !attach_stage(gl, program, sources[log->stage], log))
            return false;
    GLint linked = 0;
    gl->LinkProgram(program);
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    gl->GetProgramInfoLog(program, sizeof log->text, NULL, log->text);
    if (!HAS(TOOL)) return linked; // A release would rather save the code than the memory.
    if (ON_WEBGL) return linked;   // Emscripten forgets a shader's name as soon as it is deleted.
    // Attached, they would keep their source and syntax trees in memory.
    GLuint shaders[GFX_STAGES];
    GLsizei count = 0;
    gl->GetAttachedShaders(program, GFX_STAGES, &count, shaders);
    for (int i = 0; i < count; i++) gl->DetachShader(program, shaders[i]);
    return linked;
}

static void list_uniforms(const gl_api *gl, resource *item) {
    GLint count = 0;
    gl->GetProgramiv(item->name, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; i++) {
        char name[256];
        program_uniform uniform;
        gl->GetActiveUniform(item->name, (GLuint)i, sizeof name, NULL, &uniform.length,
                             &uniform.type, name);
        uniform.location = gl->GetUniformLocation(item->name, name);
        // A grid's image is bound by its pass, and a block's members have no location.
        if (uniform.type == GL_IMAGE_3D || uniform.location < 0) continue;
        uniform.name = arena_string(&item->program.memory, name, strcspn(name, "["));
        *LIST_PUSH(&item->program.memory, item->program.uniforms) = uniform;
    }
}

gfx_program gfx_program_create(gfx_context *gfx, const char *label,
                               const char *const sources[GFX_STAGES], gfx_compile_log *log) {
    *log = (gfx_compile_log){.stage = GFX_STAGES};
    resource *item = resource_create(gfx, KIND_PROGRAM, label);
    if (!item) return (gfx_program){0};
    GLuint ready = ON_WEBGL ? program_take_linked(gfx, sources) : 0;
    item->name = ready ? ready : gl_of(gfx)->CreateProgram();
    if (!ready && !compile(gl_of(gfx), item->name, sources, log)) {
        resource_free(gfx, item);
        return (gfx_program){0};
    }
    if (HAS(TOOL)) item->label = arena_format(&item->program.memory, "%s", label);
    list_uniforms(gl_of(gfx), item);
    return (gfx_program){item->id};
}

void gfx_program_rest(gfx_context *gfx, gfx_program program,
                      const char *const sources[GFX_STAGES]) {
    resource *item = resource_at(gfx, program.id);
    if (!item->name || !item->program.has_baked || item->program.has_drawn) return;
    item->program.sources = ARENA_NEW(&item->program.memory, const char *, GFX_STAGES);
    for (int i = 0; i < GFX_STAGES; i++)
        if (sources[i])
            item->program.sources[i] = arena_format(&item->program.memory, "%s", sources[i]);
    gl_of(gfx)->DeleteProgram(item->name);
    item->name = 0;
}

void program_use(gfx_context *gfx, gfx_program program) {
    if (!resource_find(gfx, program.id, KIND_PROGRAM)) return;
    resource *item = resource_at(gfx, program.id);
    item->program.has_baked |= gfx->purpose != GFX_FOR_FRAMES;
    item->program.has_drawn |= gfx->purpose == GFX_FOR_FRAMES;
    if (item->name || gfx_skips(gfx)) return;
    gfx_compile_log log;
    item->name = gl_of(gfx)->CreateProgram();
    if (!compile(gl_of(gfx), item->name, item->program.sources, &log))
        gfx_fail(gfx, item->label, "the driver compiled this once, but now says", log.text);
    item->program.uniforms.count = 0; // Their locations may have changed.
    list_uniforms(gl_of(gfx), item);
}

void gfx_program_destroy(gfx_context *gfx, gfx_program program) {
    if (resource_find(gfx, program.id, KIND_PROGRAM))
        resource_free(gfx, resource_at(gfx, program.id));
}

void gfx_program_exchange(gfx_context *gfx, gfx_program a, gfx_program b) {
    resource *one = resource_at(gfx, a.id), *other = resource_at(gfx, b.id);
    resource was = *one;
    one->name = other->name, one->label = other->label, one->program = other->program;
    other->name = was.name, other->label = was.label, other->program = was.program;
}

bool gfx_program_reads(const gfx_context *gfx, gfx_program program, const char *uniform) {
    const resource *item = resource_find(gfx, program.id, KIND_PROGRAM);
    for (int i = 0; item && i < item->program.uniforms.count; i++)
        if (strcmp(item->program.uniforms.items[i].name, uniform) == 0) return true;
    return false;
}

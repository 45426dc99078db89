#include "tool/web_port.h"

#include "tool/check/glslang.h"
#include <string.h>

// Takes the place of an import's first line, and keeps the numbers of the rest.
#define WEB_HEAD                                                                                   \
    "#version 300 es\n"                                                                            \
    "precision highp float; precision highp int; precision highp sampler2D; "                      \
    "precision highp sampler3D; precision highp samplerCube;\n#line 2"

static bool is_imported(const project *p, const glsl_shader *shader) {
    for (int i = 0; i < p->imports.count; i++)
        for (int k = 0; k < p->imports.items[i]->shaders.count; k++)
            if (p->imports.items[i]->shaders.items[k].shader == shader) return true;
    return false;
}

static const glsl_shader *in_es(arena *memory, const project *p, project_shader own, error *err) {
    if (!is_imported(p, own.shader))
        return glsl_load(memory, p->folder, own.path, GLSL_ES_300, err);
    glsl_shader *copy = arena_copy(memory, own.shader, sizeof *copy);
    copy->source.text = arena_format(memory, WEB_HEAD "%s", strchr(copy->source.text, '\n'));
    return copy;
}

bool web_port_make(arena *memory, const project *p, project_shader own, web_port *port,
                   error *err) {
    *port = (web_port){.shader = in_es(memory, p, own, err)};
    if (!port->shader) return false;
    if (!glsl_has_authors_lines(own.shader)) return true; // The tests vouch for ours.
    glslang_job job;
    if (!glslang_start(&job, memory, port->shader, own.path, GLSL_ES_300, err)) return false;
    glsl_complaint_list found = glslang_finish(&job);
    if (!found.count) return true;
    port->barrier = found.items[0].what; // After its first complaint, glslang's are mostly echoes.
    port->at = glsl_blame(own.shader, found.items[0].at);
    port->advice = "for the web, keep to GLSL ES 3.00, which wants 1.0 and not 1 for a float";
    return true;
}

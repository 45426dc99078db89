#include "tool/web_port.h"

#include "tool/check/glslang.h"
#include "tool/web_translate.h"
#include <string.h>

// What no translation can give to WebGL2.
static const char desktop_only[] =
    " imageLoad imageStore imageSize imageAtomicAdd imageAtomicAnd imageAtomicOr imageAtomicXor"
    " imageAtomicMin imageAtomicMax imageAtomicExchange imageAtomicCompSwap bitCount findLSB"
    " findMSB bitfieldExtract bitfieldInsert bitfieldReverse frexp ldexp uaddCarry usubBorrow"
    " umulExtended imulExtended packUnorm4x8 packSnorm4x8 unpackUnorm4x8 unpackSnorm4x8"
    " textureGather textureGatherOffset textureQueryLod textureQueryLevels dFdxFine dFdyFine"
    " fwidthFine dFdxCoarse dFdyCoarse fwidthCoarse double dvec2 dvec3 dvec4 dmat2 dmat3 dmat4 ";

static const glsl_shader *in_es(arena *memory, const project *p, project_shader own, error *err) {
    if (!own.shader->foreign) return glsl_load(memory, p->folder, own.path, GLSL_ES_300, err);
    return glsl_foreign_as_es(memory, own.shader);
}

// After its first complaint, glslang's are mostly echoes.
static bool judge(arena *memory, const glsl_shader *shader, const char *path, web_port *port,
                  error *err) {
    glslang_job job;
    if (!glslang_start(&job, memory, shader, path, GLSL_ES_300, err)) return false;
    glsl_complaint_list found = glslang_finish(&job);
    *port = (web_port){shader, .advice = "keep to what WebGL2 takes of GLSL ES 3.00"};
    if (!found.count) return true;
    port->barrier = found.items[0].what;
    port->at = glsl_blame(shader, found.items[0].at);
    if (strstr(port->barrier, " int") && strstr(port->barrier, " float"))
        port->advice = "for the web, keep to GLSL ES 3.00, which wants 1.0 and not 1 for a float";
    return true;
}

// The first complaint about an import is usually of something that could have been translated.
static void blame_desktop_only(arena *memory, const glsl_shader *desktop, web_port *port) {
    glsl_tokens tokens = glsl_tokenize(memory, desktop->source.text);
    for (const glsl_token *token = tokens.all.items; token < tokens.all.items + tokens.all.count;
         token++) {
        if (token->dead || token->word->is_macro || !token_is_in(token, desktop_only)) continue;
        port->barrier = arena_format(memory, "WebGL2 has no %s", token->word->text);
        port->at = glsl_blame(desktop, desktop->lines.items[token->line]);
        port->advice = "do without it, or pack for linux or windows";
        return;
    }
}

// Other people's shaders are to run unchanged, so one that is not WebGL2 is translated.
static bool translate(arena *memory, project_shader own, web_port *port, error *err) {
    const glsl_shader *translated = NULL;
    web_port better = *port;
    if (!web_translate(memory, own.shader, &translated, err) ||
        (translated && !judge(memory, translated, own.path, &better, err)))
        return false;
    if (better.barrier)
        blame_desktop_only(memory, own.shader, port);
    else
        *port = better;
    return true;
}

bool web_port_make(arena *memory, const project *p, project_shader own, web_port *port,
                   error *err) {
    *port = (web_port){.shader = in_es(memory, p, own, err)};
    if (!port->shader) return false;
    if (!glsl_has_authors_lines(own.shader)) return true; // The tests vouch for ours.
    if (!judge(memory, port->shader, own.path, port, err)) return false;
    return !port->barrier || !own.shader->foreign || translate(memory, own, port, err);
}

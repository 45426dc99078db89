// The production's shaders through glslang: as GLSL 4.50, which they must be, and as ES 3.00, which
// the web needs.
#include "tool/check/inspection.h"

#include "tool/check/glslang.h"
#include "tool/progress.h"
#include <string.h>

// Takes the place of an import's first line, and keeps the numbers of the rest.
#define WEB_HEAD                                                                                   \
    "#version 300 es\n"                                                                            \
    "precision highp float; precision highp int; precision highp sampler3D;\n#line 2"

bool is_authors_line(place at) {
    return at.file && strncmp(at.file, BUILT_IN_SHADERS "/", strlen(BUILT_IN_SHADERS "/")) != 0;
}

// The first line is the loader's #version.
static bool has_authors_lines(const glsl_shader *shader) {
    for (int i = 1; i < shader->lines.count; i++)
        if (is_authors_line(shader->lines.items[i])) return true;
    return false;
}

static bool is_imported(const project *p, const glsl_shader *shader) {
    for (int i = 0; i < p->imports.count; i++)
        for (int k = 0; k < p->imports.items[i]->shaders.count; k++)
            if (p->imports.items[i]->shaders.items[k].shader == shader) return true;
    return false;
}

static const glsl_shader *for_web(arena *memory, const project *p, project_shader own, error *err) {
    if (!is_imported(p, own.shader))
        return glsl_load(memory, p->folder, own.path, GLSL_ES_300, err);
    glsl_shader *copy = arena_copy(memory, own.shader, sizeof *copy);
    copy->source.text = arena_format(memory, WEB_HEAD "%s", strchr(copy->source.text, '\n'));
    return copy;
}

// After its first complaint, glslang's are mostly echoes.
static void report_first(inspection *in, const glsl_shader *shader, glsl_complaint_list found,
                         glsl_dialect dialect) {
    if (!found.count) return;
    glsl_complaint first = found.items[0];
    finding_site site = {.at = is_authors_line(first.at) ? first.at : (place){shader->file, 0}};
    if (dialect == GLSL_450)
        report_add(&in->report, FINDING_SHADER, site,
                   "mend this line or the one before, since only a lenient driver would take it",
                   "this is not valid GLSL 4.50: %s", first.what);
    else
        report_add(&in->report, FINDING_WEB, site,
                   "for the web, keep to GLSL ES 3.00, which wants 1.0 and not 1 for a float",
                   "this will not run on the web: %s", first.what);
}

// The two dialects are compiled side by side.
static bool check_shader(inspection *in, project_shader own, error *err) {
    arena scratch = {0};
    glslang_job desktop, web;
    const glsl_shader *ported = for_web(&scratch, in->project, own, err);
    bool ok = ported && glslang_start(&desktop, &scratch, own.shader, own.path, GLSL_450, err);
    if (ok) {
        ok = glslang_start(&web, &scratch, ported, own.path, GLSL_ES_300, err);
        glsl_complaint_list faults = glslang_finish(&desktop);
        glsl_complaint_list barriers = ok ? glslang_finish(&web) : (glsl_complaint_list){0};
        report_first(in, own.shader, faults, GLSL_450);
        if (!faults.count) report_first(in, ported, barriers, GLSL_ES_300);
        check_vendors(in, own.shader);
    }
    arena_free(&scratch);
    return ok;
}

bool check_shaders(inspection *in, error *err) {
    const project *p = in->project;
    progress_meter progress = progress_begin("Checking shaders", NULL, p->shaders.count);
    bool ok = true;
    for (int i = 0; i < p->shaders.count && ok; i++) {
        if (has_authors_lines(p->shaders.items[i].shader))
            ok = check_shader(in, p->shaders.items[i], err);
        progress_tell(&progress, i + 1);
    }
    progress_end(&progress);
    return ok;
}

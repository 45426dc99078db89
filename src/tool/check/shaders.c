// The production's shaders through glslang: as GLSL 4.50, which they must be, and as ES 3.00, which
// the web needs.
#include "tool/check/inspection.h"

#include "tool/check/glslang.h"
#include "tool/progress.h"
#include "tool/web_port.h"

// After its first complaint, glslang's are mostly echoes.
static bool check_shader(inspection *in, project_shader own, error *err) {
    arena scratch = {0};
    glslang_job desktop;
    web_port web;
    bool ok = glslang_start(&desktop, &scratch, own.shader, own.path, GLSL_450, err);
    if (ok) {
        ok = web_port_make(&scratch, in->project, own, &web, err); // Side by side.
        glsl_complaint_list faults = glslang_finish(&desktop);
        if (faults.count)
            report_add(
                &in->report, FINDING_SHADER,
                (finding_site){.at = glsl_blame(own.shader, faults.items[0].at)},
                "mend this line or the one before, since only a lenient driver would take it",
                "this is not valid GLSL 4.50: %s", faults.items[0].what);
        else if (ok && web.barrier)
            report_add(&in->report, FINDING_WEB, (finding_site){.at = web.at}, web.advice,
                       WEB_BARRIER, web.barrier);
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
        if (glsl_has_authors_lines(p->shaders.items[i].shader))
            ok = check_shader(in, p->shaders.items[i], err);
        progress_tell(&progress, i + 1);
    }
    progress_end(&progress);
    return ok;
}

#include "tool/pack/web_shaders.h"

#include "tool/progress.h"
#include "tool/web_port.h"

bool web_shaders_port(arena *memory, survey *found, error *err) {
    progress_meter meter = progress_begin("Porting shaders", NULL, found->shaders.count);
    bool ok = true;
    for (int i = 0; i < found->shaders.count && ok; i++) {
        surveyed_shader *shader = &found->shaders.items[i];
        project_shader own = {shader->path, (const glsl_shader *)shader->source};
        web_port port;
        ok = web_port_make(memory, found->opened, own, &port, err);
        if (ok && port.barrier)
            ok = FAIL_AT(err, port.at, WEB_BARRIER "; %s", port.barrier, port.advice);
        if (ok) shader->source = &port.shader->source;
        progress_tell(&meter, i + 1);
    }
    progress_end(&meter);
    return ok;
}

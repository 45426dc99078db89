// What a row costs with each parameter at each end of its range, in processor time. The picture
// is of the dearest setting.
#include "judge.h"

#include "load/param_text.h"
#include "platform/platform.h"
#include <stdio.h>

enum { DEFAULT_FRAMES = 3 };

typedef struct {
    double frame_ms, bake_ms;
} cost;

static bool timed_frame(studio *s, const demo_request *request, double *ms, error *err) {
    double start = platform_cpu_seconds();
    bool ok = demo_draw(s->demo, request, &(demo_frame){0}, err);
    gfx_finish(s->gfx);
    *ms = 1000 * (platform_cpu_seconds() - start);
    return ok;
}

static bool measure(studio *s, const production_row *row, const options *o, cost *found,
                    error *err) {
    int frames = o->frames ? o->frames : DEFAULT_FRAMES;
    demo_request request = options_request(o);
    request.alone = request.rehearsing = true;
    request.seconds = row->start + row->duration / 2;
    *found = (cost){0};
    if (!timed_frame(s, &request, &found->bake_ms, err)) return false;
    for (int i = 0; i < frames; i++) {
        double ms = 0;
        request.seconds = row->start + row->duration * (i + 0.5) / frames;
        if (!timed_frame(s, &request, &ms, err)) return false;
        found->frame_ms += ms / frames;
    }
    return true;
}

bool judge_limits(studio *s, const production_row *row, const options *o, arena *memory,
                  picture *worst, error *err) {
    const module *scene = s->show->scenes.items[row->scene];
    demo_request request = options_request(o);
    request.seconds = row->start + row->duration / 2;
    cost usual, dearest = {0};
    const char *frame_setting = "none", *bake_setting = "none";
    bool ok = studio_capture(s, &request, memory, worst, err) && measure(s, row, o, &usual, err);
    for (int i = 0; i < 2 * scene->params.count && ok; i++) {
        const param_desc *param = &scene->params.items[i / 2];
        if (param->min >= param->max) continue;
        param_value *value = &row->values[i / 2], before = *value;
        float limit = i % 2 ? param->max : param->min;
        for (int k = 0; k < param_components(param->type); k++) value->numbers[k] = limit;
        value->pinned = true;

        cost found;
        const char *setting = arena_format(memory, "%s=%g", param->name, limit);
        ok = measure(s, row, o, &found, err);
        if (ok && found.bake_ms > dearest.bake_ms)
            dearest.bake_ms = found.bake_ms, bake_setting = setting;
        if (ok && found.frame_ms > dearest.frame_ms) {
            dearest.frame_ms = found.frame_ms, frame_setting = setting;
            ok = studio_capture(s, &request, memory, worst, err);
        }
        *value = before;
    }
    if (ok)
        printf("%-14s %5.0f ms a frame; %5.0f with %-22s first frame %5.0f with %s\n", row->label,
               usual.frame_ms, dearest.frame_ms, frame_setting, dearest.bake_ms, bake_setting);
    return ok;
}

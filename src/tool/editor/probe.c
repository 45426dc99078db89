#include "tool/editor/probe.h"

#include <stdio.h>
#include <string.h>

void probe_open(probe *p, easel *e) {
    // llvmpipe's timer queries are not to be trusted.
    *p = (probe){
        .easel = e, .viewed = -1, .uses_queries = !strstr(gfx_renderer(e->gfx), "llvmpipe")};
}

static void mark(probe *p) {
    if (!p->timing) return;
    if (p->uses_queries) {
        gfx_stamp(p->easel->gfx, p->count);
    } else {
        gfx_finish(p->easel->gfx);
        p->marks[p->count] = platform_seconds();
    }
}

static void see_pass(void *user, const char *label, gfx_texture target) {
    probe *p = user;
    if (p->is_busy || p->count == PROBE_PASSES) return;
    gfx_texture_desc desc = gfx_texture_info(p->easel->gfx, target);
    const probed_pass *last = &p->passes[max_int(p->count - 1, 0)];
    if (p->count && last->target.id == target.id &&
        strncmp(last->label, label, sizeof last->label - 1) == 0)
        p->count--;
    probed_pass *pass = &p->passes[p->count];
    if (strncmp(pass->label, label, sizeof pass->label - 1) != 0 || pass->width != desc.width)
        pass->ms = 0;
    snprintf(pass->label, sizeof pass->label, "%s", label);
    pass->target = target;
    pass->width = desc.width;
    pass->height = desc.height;
    pass->is_flat = !desc.layers && !desc.cube;
    if (p->count++ == p->viewed && pass->is_flat) {
        p->is_busy = true; // Copying is a pass too.
        easel_keep(p->easel, target, &p->target);
        p->is_busy = false;
    }
    mark(p);
}

void probe_begin(probe *p) {
    p->is_busy = false;
    p->count = 0;
    gfx_observe(p->easel->gfx, see_pass, p);
    mark(p);
}

void probe_end(probe *p) {
    gfx_observe(p->easel->gfx, NULL, NULL);
    for (int i = 0; p->timing && i <= p->count; i++) {
        if (p->uses_queries) p->marks[i] = gfx_stamp_seconds(p->easel->gfx, i);
        if (i == 0) continue;
        double ms = 1000 * (p->marks[i] - p->marks[i - 1]), *smoothed = &p->passes[i - 1].ms;
        *smoothed = *smoothed > 0 ? *smoothed + 0.2 * (ms - *smoothed) : ms;
    }
}

bool probe_survey(probe *p, theatre *t) {
    if (p->surveyed == STRETCHES) return false;
    int stretch = p->surveyed++;
    demo_request request = {.seconds = t->show->duration * (stretch + 0.5) / STRETCHES,
                            .width = SURVEY_WIDTH,
                            .height = SURVEY_HEIGHT,
                            .quality = QUALITY_HIGH,
                            .rehearsing = true};
    // The first frame of a size or a scene also makes its targets.
    double before = t->show->duration * (stretch - 0.5) / STRETCHES;
    bool is_warm = stretch > 0 && production_row_at(t->show, before) ==
                                      production_row_at(t->show, request.seconds);
    for (int attempt = is_warm; attempt < 2; attempt++) {
        double start = platform_seconds();
        demo_frame frame;
        error ignored;
        bool drawn = demo_draw(t->demo, &request, &frame, &ignored);
        gfx_finish(t->gfx);
        p->stretch_ms[stretch] = drawn ? (float)(1000 * (platform_seconds() - start)) : 0;
    }
    return true;
}

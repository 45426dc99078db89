// orrery bench: what each scene costs, by the wall clock, with the driver made to finish.
//
// Each instant is drawn twice. The first time is the whole frame, uninterrupted. The second stops
// after every pass to time it, which costs a little, so the passes may sum to more than the frame.
#include "tool/verbs.h"

#include "load/instant.h"
#include "tool/json.h"
#include "tool/studio.h"
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_FRAMES = 9 };

typedef struct {
    const char *label;
    double *ms; // One for each frame.
} pass_times;

typedef struct {
    arena memory;
    gfx_context *gfx;
    int frames, frame;
    double *wall_ms, *cpu_ms, *post_ms, load_ms, way_in_ms;
    double mark; // When the last timed pass ended.
    LIST(pass_times) passes;
} measurement;

static void time_pass(void *user, const char *label, gfx_texture target) {
    (void)target;
    measurement *m = user;
    gfx_finish(m->gfx);
    double now = platform_seconds(), ms = 1000 * (now - m->mark);
    int i = 0;
    while (i < m->passes.count && strcmp(m->passes.items[i].label, label) != 0) i++;
    if (i == m->passes.count)
        *LIST_PUSH(&m->memory, m->passes) =
            (pass_times){label, ARENA_NEW(&m->memory, double, m->frames)};
    m->passes.items[i].ms[m->frame] += ms;
    if (strncmp(label, "post/", strlen("post/")) == 0) m->post_ms[m->frame] += ms;
    m->mark = now;
}

static bool draw_finished(studio *s, const demo_request *request, error *err) {
    demo_frame frame;
    bool ok = demo_draw(s->demo, request, &frame, err);
    gfx_finish(s->gfx);
    return ok;
}

static bool measure(studio *s, const production *show, const production_row *row,
                    demo_request request, measurement *m, error *err) {
    double start = platform_seconds();
    bool ok = demo_prepare_row(s->demo, production_row_at(show, row->start), request.quality, err);
    gfx_finish(s->gfx);
    m->load_ms = 1000 * (platform_seconds() - start);

    request.rehearsing = true;
    request.seconds = row->start + row->duration / 2;
    ok = ok && draw_finished(s, &request, err); // Makes the targets of this size.
    for (m->frame = 0; m->frame < m->frames && ok; m->frame++) {
        request.seconds = row->start + row->duration * (m->frame + 0.5) / m->frames;
        double cpu = platform_cpu_seconds();
        start = platform_seconds();
        ok = draw_finished(s, &request, err);
        m->mark = platform_seconds();
        m->wall_ms[m->frame] = 1000 * (m->mark - start);
        m->cpu_ms[m->frame] = 1000 * (platform_cpu_seconds() - cpu);

        gfx_observe(s->gfx, time_pass, m);
        ok = ok && draw_finished(s, &request, err);
        gfx_observe(s->gfx, NULL, NULL);
    }
    return ok;
}

// The middle of the row's transition, where two scenes are drawn.
static bool measure_way_in(studio *s, const production_row *row, demo_request request,
                           measurement *m, error *err) {
    request.alone = false;
    request.seconds = row->start + row->transition_duration / 2;
    for (int attempt = 0; attempt < 2; attempt++) { // The first makes the targets.
        double start = platform_seconds();
        if (!draw_finished(s, &request, err)) return false;
        m->way_in_ms = 1000 * (platform_seconds() - start);
    }
    return true;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Leaves the values sorted.
static double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static void report(const char *name, measurement *m, cJSON *scenes, const options *o) {
    static const char *const keys[] = {"median_ms", "worst_ms",  "post_ms",
                                       "cpu_ms",    "way_in_ms", "load_ms"};
    double middle = median(m->wall_ms, m->frames);
    double figures[] = {middle,
                        m->wall_ms[m->frames - 1],
                        median(m->post_ms, m->frames),
                        median(m->cpu_ms, m->frames),
                        m->way_in_ms,
                        m->load_ms};
    cJSON *scene = json_append_object(scenes);
    cJSON_AddStringToObject(scene, "name", name);
    if (!o->json) printf("%-14s", name);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        cJSON_AddItemToObject(scene, keys[i], json_number(figures[i]));
        if (!o->json) printf("%9.1f%s", figures[i], i == COUNT_OF(keys) - 1 ? "\n" : "");
    }
    cJSON *passes = cJSON_AddArrayToObject(scene, "passes");
    for (int i = 0; i < m->passes.count; i++) {
        const pass_times *times = &m->passes.items[i];
        double ms = median(times->ms, m->frames);
        cJSON *pass = json_append_object(passes);
        cJSON_AddStringToObject(pass, "name", times->label);
        cJSON_AddItemToObject(pass, "median_ms", json_number(ms));
        cJSON_AddItemToObject(pass, "worst_ms", json_number(times->ms[m->frames - 1]));
        if (!o->json && o->scene)
            printf("%23.1f%9.1f  %s\n", ms, times->ms[m->frames - 1], times->label);
    }
    fflush(stdout);
}

static bool bench_rows(studio *s, const production *show, const production_row *rows, int count,
                       const options *o, error *err) {
    demo_request request = options_request(o);
    request.alone = true;
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "renderer", gfx_renderer(s->gfx));
    cJSON_AddNumberToObject(root, "width", request.width);
    cJSON_AddNumberToObject(root, "height", request.height);
    cJSON *scenes = cJSON_AddArrayToObject(root, "scenes");
    if (!o->json)
        printf("%s, %dx%d, milliseconds\n%-14s%9s%9s%9s%9s%9s%9s\n", gfx_renderer(s->gfx),
               request.width, request.height, "scene", "median", "worst", "post", "cpu", "way in",
               "load");

    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        measurement m = {.gfx = s->gfx, .frames = o->frames ? o->frames : DEFAULT_FRAMES};
        m.wall_ms = ARENA_NEW(&m.memory, double, m.frames);
        m.cpu_ms = ARENA_NEW(&m.memory, double, m.frames);
        m.post_ms = ARENA_NEW(&m.memory, double, m.frames);
        ok = measure(s, show, &rows[i], request, &m, err);
        if (ok && !o->scene && rows[i].transition >= 0)
            ok = measure_way_in(s, &rows[i], request, &m, err);
        if (ok) report(rows[i].label, &m, scenes, o);
        arena_free(&m.memory);
    }
    if (ok && o->json) json_print(root);
    cJSON_Delete(root);
    return ok;
}

bool verb_bench(project *p, const options *o, error *err) {
    const production *show = &p->show;
    const production_row *rows =
        o->scene ? row_named(show, o->scene, "--scene", err) : show->rows.items;
    if (!rows) return false;
    studio s;
    bool ok = studio_open(&s, show, BAKE_AFRESH, err) &&
              bench_rows(&s, show, rows, o->scene ? 1 : show->rows.count, o, err);
    studio_close(&s);
    return ok;
}

// The slowest stretches. The sweep's times only point to each stretch's dearest frame; that is then
// timed at full size.
#include "tool/check/inspection.h"

#include "tool/progress.h"
#include <stdlib.h>

enum { STRETCH_FRAMES = 5 * FLASH_RATE, MOST_REPORTED = 3 };

#define FRAME_SECONDS (1.0 / FLASH_RATE)

typedef struct {
    frame_span frames; // All of one row.
    int row;
    double seconds; // Of its dearest frame.
} timed_stretch;

static int row_of(const inspection *in, int frame) {
    return production_row_at(&in->project->show, sweep_clock(in, frame));
}

// A frame counts only for as much as its neighbour also took, since one may have been interrupted.
static int dearest_frame(const sweep *seen, frame_span span) {
    int dearest = span.from;
    float most = 0;
    for (int frame = span.from; frame + 1 < span.to; frame++) {
        float cost = fminf(seen->costs[frame], seen->costs[frame + 1]);
        if (cost > most) most = cost, dearest = frame;
    }
    return dearest;
}

// The first drawing makes the targets, and is searched for NaN in the pixels that the sweep lacks.
static bool time_frame(inspection *in, int frame, double *seconds, error *err) {
    demo_request request = sweep_request(in, frame, in->full.height);
    demo_frame drawn;
    request.rehearsing = true;
    if (!sweep_draw(in, request, NULL, NULL, err)) return false;
    gfx_finish(in->studio.gfx);
    double start = platform_seconds();
    bool ok = studio_draw(&in->studio, &request, &drawn, err);
    gfx_finish(in->studio.gfx);
    *seconds = platform_seconds() - start;
    return ok;
}

static int slowest_first(const void *a, const void *b) {
    double first = ((const timed_stretch *)a)->seconds;
    double second = ((const timed_stretch *)b)->seconds;
    return (first < second) - (first > second);
}

static void report_stretch(inspection *in, const timed_stretch *slow) {
    const char *label = in->project->show.rows.items[slow->row].label;
    time_span span = {sweep_clock(in, slow->frames.from), sweep_clock(in, slow->frames.to - 1)};
    report_add(&in->report, FINDING_SLOW, site_in_timeline(in, span),
               arena_format(in->memory, "see what is dear with orrery bench --scene %s", label),
               "a frame takes %.0f ms here (%dx%d, %s), and 60 a second leave %.1f",
               1000 * slow->seconds, in->full.width, in->full.height, gfx_renderer(in->studio.gfx),
               1000 * FRAME_SECONDS);
}

bool check_speed(inspection *in, const sweep *seen, error *err) {
    LIST(timed_stretch) all = {0};
    progress_meter progress = progress_begin("Timing", NULL, seen->frames);
    bool ok = true;
    for (int from = 0, to = 0; from < seen->frames && ok; from = to) {
        int row = row_of(in, from), limit = min_int(from + STRETCH_FRAMES, seen->frames);
        while (to < limit && row_of(in, to) == row) to++;
        timed_stretch *next = LIST_PUSH(in->memory, all);
        *next = (timed_stretch){{from, to}, .row = row};
        ok = time_frame(in, dearest_frame(seen, next->frames), &next->seconds, err);
        progress_tell(&progress, to);
    }
    progress_end(&progress);
    if (!ok || !all.count) return ok;
    qsort(all.items, (size_t)all.count, sizeof *all.items, slowest_first);
    for (int i = 0; i < min_int(all.count, MOST_REPORTED); i++)
        if (all.items[i].seconds > FRAME_SECONDS) report_stretch(in, &all.items[i]);
    return true;
}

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
    demo_request dearest;
    double seconds; // That it takes: at most, until that is `exact`.
    bool exact;
} timed_stretch;

static int row_of(const inspection *in, int frame) {
    return production_row_at(&in->project->show, sweep_clock(in, frame));
}

// A frame counts only for as much as the next two also took, since one may have been interrupted,
// or have been the first of its scene for one of the crew.
static int dearest_frame(const sweep *seen, frame_span span) {
    int dearest = span.from;
    float most = 0;
    for (int frame = span.from; frame + 2 < span.to; frame++) {
        float cost =
            fminf(seen->costs[frame], fminf(seen->costs[frame + 1], seen->costs[frame + 2]));
        if (cost > most) most = cost, dearest = frame;
    }
    return dearest;
}

// This drawing is searched for NaN in the pixels that the sweep lacks, and may have to make its
// targets, so it takes longer than in play.
static bool time_roughly(inspection *in, timed_stretch *stretch, error *err) {
    sighting seen;
    if (!sighting_take(&seen, &in->studio, stretch->dearest, err)) return false;
    finite_note(in, &seen);
    stretch->seconds = seen.cost;
    return true;
}

static bool time_exactly(inspection *in, timed_stretch *stretch, error *err) {
    demo_frame drawn;
    double start = platform_seconds();
    bool ok = studio_draw(&in->studio, &stretch->dearest, &drawn, err);
    gfx_finish(in->studio.gfx);
    stretch->seconds = platform_seconds() - start;
    stretch->exact = true;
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
               arena_format(
                   in->memory,
                   "see what is dear by giving orrery bench this production and --scene %s", label),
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
        next->dearest = sweep_request(in, dearest_frame(seen, next->frames), in->full.height);
        next->dearest.rehearsing = true;
        ok = time_roughly(in, next, err);
        progress_tell(&progress, to);
    }
    progress_end(&progress);
    // Only a stretch that may yet be among the slowest is drawn a second time.
    for (int told = 0; ok && told < min_int(all.count, MOST_REPORTED);) {
        timed_stretch *slowest = all.items + told;
        qsort(slowest, (size_t)(all.count - told), sizeof *slowest, slowest_first);
        if (slowest->seconds <= FRAME_SECONDS) break;
        if (slowest->exact)
            report_stretch(in, slowest), told++;
        else
            ok = time_exactly(in, slowest, err);
    }
    return ok;
}

// The one rule: some of the sweep's frames are drawn again, out of order, and must be the same.
#include "tool/check/inspection.h"

#include "tool/progress.h"
#include <string.h>

enum { FRAMES_A_ROW = 12 };

// Some of every row, however short, and more of a long one.
static bool is_chosen(const inspection *in, const sweep *seen, int frame) {
    const production *show = &in->project->show;
    double seconds = sweep_clock(in, frame);
    const production_row *row = &show->rows.items[production_row_at(show, seconds)];
    int gap = min_int(min_int((int)(row->duration * FLASH_RATE), seen->frames) / FRAMES_A_ROW,
                      FLASH_RATE / 2);
    return frame % (gap | 1) == 0;
}

// Several pixels of such an import may store into one place, and the driver picks the winner.
static bool may_race(const module *scene) {
    for (int i = 0; scene->graph && i < scene->programs.count; i++)
        if (strstr(scene->programs.items[i].shaders[1]->text, "imageStore")) return true;
    return false;
}

static void report_row(inspection *in, const production_row *row, time_span span) {
    bool races = may_race(in->project->show.scenes.items[row->scene]);
    report_add(&in->report, races ? FINDING_VENDORS : FINDING_SEEKING, site_in_timeline(in, span),
               races ? "use imageAtomicAdd in place of imageStore, if it must be the same each time"
                     : "write every pixel, initialise every variable, and keep clocks, rand() and "
                       "static variables out of drawing",
               "frames of \"%s\" differ after seeking in another order", row->label);
}

bool check_seeking(inspection *in, const sweep *seen, error *err) {
    const production *show = &in->project->show;
    LIST(int) chosen = {0};
    for (int frame = 0; frame < seen->frames; frame++)
        if (is_chosen(in, seen, frame)) *LIST_PUSH(in->memory, chosen) = frame;
    time_span *changed = ARENA_NEW(in->memory, time_span, show->rows.count);

    progress_meter progress = progress_begin("Seeking", "frames", chosen.count);
    bool ok = true;
    for (int step = 0; step < chosen.count && ok; step++) { // From both ends inward.
        int frame = chosen.items[step % 2 ? chosen.count - 1 - step / 2 : step / 2];
        demo_request request = sweep_request(in, frame, SWEEP_ROWS);
        uint64_t hash = 0;
        ok = sweep_draw(in, request, &hash, NULL, err);
        progress_tell(&progress, step + 1);
        if (!ok || hash == seen->hashes[frame]) continue;
        time_span *span = &changed[production_row_at(show, request.seconds)];
        span->from = span->to > 0 ? fmin(span->from, request.seconds) : request.seconds;
        span->to = fmax(span->to, request.seconds);
    }
    progress_end(&progress);
    for (int i = 0; i < show->rows.count; i++)
        if (changed[i].to > 0) report_row(in, &show->rows.items[i], changed[i]);
    return ok;
}

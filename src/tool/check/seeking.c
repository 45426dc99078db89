// The one rule: some of the sweep's frames are drawn again, out of order, and must be the same.
#include "tool/check/inspection.h"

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

typedef struct {
    const production *show;
    uint64_t *hashes;   // That each request had in the sweep.
    time_span *changed; // For each row.
} comparison;

static bool compare(void *user, int index, const sighting *again) {
    const comparison *c = user;
    if (again->hash == c->hashes[index]) return true;
    double seconds = again->request.seconds;
    time_span *span = &c->changed[production_row_at(c->show, seconds)];
    span->from = span->to > 0 ? fmin(span->from, seconds) : seconds;
    span->to = fmax(span->to, seconds);
    return true;
}

bool check_seeking(inspection *in, const sweep *seen, error *err) {
    const production *show = &in->project->show;
    LIST(int) chosen = {0};
    for (int frame = 0; frame < seen->frames; frame++)
        if (is_chosen(in, seen, frame)) *LIST_PUSH(in->memory, chosen) = frame;

    comparison c = {show, ARENA_NEW(in->memory, uint64_t, chosen.count),
                    ARENA_NEW(in->memory, time_span, show->rows.count)};
    request_list requests = {0};
    for (int step = 0; step < chosen.count; step++) { // From both ends inward.
        int frame = chosen.items[step % 2 ? chosen.count - 1 - step / 2 : step / 2];
        *LIST_PUSH(in->memory, requests) = sweep_request(in, frame, in->sweep_rows);
        c.hashes[step] = seen->hashes[frame];
    }
    bool ok = sweep_draw(in, "Seeking", requests, compare, &c, err);
    for (int i = 0; i < show->rows.count; i++)
        if (c.changed[i].to > 0) report_row(in, &show->rows.items[i], c.changed[i]);
    return ok;
}

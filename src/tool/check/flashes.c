// Stretches that flash past WCAG 2.3.1.
//
// In the sweep's small frames, fine detail aliases and moving detail twinkles. So what fails there
// is only a suspect: it is drawn again larger, and is a fault only if it still fails at full size.
// A pass has to be seen from end to end, but the first failure at full size settles a fault.
#include "tool/check/inspection.h"

// So that the meter has seen the far end of a suspect's first swing, and the whole of its last.
enum { LEAD_FRAMES = FLASH_RATE / 3, TAIL_FRAMES = FLASH_RATE / 10 };

void flashes_note(arena *memory, frame_span_list *stretches, const flash_meter *meter,
                  flash_kind kind, int frame) {
    int frames = flash_meter_excess(meter, kind);
    if (!frames) return;
    frame_span span = {frame + 1 - frames, frame + 1};
    if (!stretches->count || span.from > stretches->items[stretches->count - 1].to)
        *LIST_PUSH(memory, *stretches) = span;
    frame_span *last = &stretches->items[stretches->count - 1];
    *last = (frame_span){min_int(span.from, last->from), span.to};
}

typedef enum { FIND_ALL, FIND_FIRST } search;

typedef struct {
    arena *memory;
    flash_meter *meter;
    flash_kind kind;
    search how;
    int first;
    frame_span_list *failing;
} closer_look;

static bool see_closer(void *user, int index, const sighting *seen) {
    const closer_look *look = user;
    flash_meter_add(look->meter, &seen->cells);
    flashes_note(look->memory, look->failing, look->meter, look->kind, look->first + index);
    return look->how == FIND_ALL || !look->failing->count;
}

// Adds the parts of a suspect that fail in frames so many rows high.
static bool look_closer(inspection *in, frame_span suspect, flash_kind kind, int rows, search how,
                        frame_span_list *failing, error *err) {
    arena scratch = {0};
    closer_look look = {in->memory, flash_meter_create(&scratch),           kind,
                        how,        max_int(suspect.from - LEAD_FRAMES, 0), failing};
    request_list requests = {0};
    for (int frame = look.first; frame < suspect.to + TAIL_FRAMES; frame++)
        *LIST_PUSH(&scratch, requests) = sweep_request(in, frame, rows);
    const char *doing = arena_format(&scratch, "Looking closer at %s",
                                     report_time(&in->report, sweep_clock(in, suspect.from)));
    bool ok = sweep_draw(in, doing, requests, see_closer, &look, err);
    arena_free(&scratch);
    return ok;
}

static bool is_reported(const report *r, finding_kind kind, time_span span) {
    for (int i = 0; i < r->findings.count; i++) {
        const finding *known = &r->findings.items[i];
        if (known->kind == kind && known->site.span.from < span.to &&
            span.from < known->site.span.to)
            return true;
    }
    return false;
}

static void report_flashes(inspection *in, flash_kind kind, frame_span frames) {
    const production *show = &in->project->show;
    time_span span = {sweep_clock(in, frames.from), sweep_clock(in, frames.to)};
    bool red = kind == FLASH_RED;
    finding_kind found = red ? FINDING_RED_FLASH : FINDING_FLASH;
    const char *when = "";
    if (span.from >= show->duration) {
        span = (time_span){span.from - show->duration, span.to - show->duration};
        if (is_reported(&in->report, found, span)) return;
        when = ", when the demo loops";
    } else if (span.to > show->duration) {
        when = ", and on across the loop";
    }
    span.to = fmin(span.to, in->report.checked.to);
    report_add(&in->report, found, site_in_timeline(in, span),
               red ? "flash at most three times a second, over less area, or in a paler red"
                   : "flash at most three times a second, over less area, or by under a tenth of "
                     "white's luminance",
               "more than three %s flashes a second%s, over enough of the screen to risk a seizure "
               "(WCAG 2.3.1)",
               red ? "red" : "general", when);
}

static bool try_suspect(inspection *in, frame_span suspect, flash_kind kind, error *err) {
    if (in->full.height <= in->sweep_rows) { // The sweep saw it at full size.
        report_flashes(in, kind, suspect);
        return true;
    }
    frame_span_list likely = {0};
    if (in->full.height <= MIDDLE_ROWS || in->sweep_rows >= MIDDLE_ROWS)
        *LIST_PUSH(in->memory, likely) = suspect;
    else if (!look_closer(in, suspect, kind, MIDDLE_ROWS, FIND_ALL, &likely, err))
        return false;
    for (int i = 0; i < likely.count; i++) {
        frame_span span = likely.items[i];
        frame_span_list sure = {0};
        if (!look_closer(in, span, kind, in->full.height, FIND_FIRST, &sure, err)) return false;
        if (sure.count) report_flashes(in, kind, (frame_span){sure.items[0].from, span.to});
    }
    return true;
}

bool check_flashes(inspection *in, const sweep *seen, error *err) {
    for (flash_kind kind = 0; kind < FLASH_KINDS; kind++)
        for (int i = 0; i < seen->flashing[kind].count; i++)
            if (!try_suspect(in, seen->flashing[kind].items[i], kind, err)) return false;
    return true;
}

// Stretches that flash past WCAG 2.3.1.
//
// In the sweep's small frames, fine detail aliases and moving detail twinkles. So what fails there
// is only a suspect: it is drawn again larger, and is a fault only if it still fails at full size.
#include "tool/check/inspection.h"
#include <stdlib.h>

enum { MIDDLE_ROWS = 432, MOST_FLICKERS_TRIED = 3 };

// So that the meter has seen the far end of a suspect's first swing, and the whole of its last.
enum { LEAD_FRAMES = FLASH_RATE / 3, TAIL_FRAMES = FLASH_RATE / 10 };

void flashes_note(arena *memory, flash_stretch_list *stretches, const flash_meter *meter,
                  flash_kind kind, flash_rule rule, int frame) {
    flash_reading now = flash_meter_read(meter, kind, rule);
    if (!now.fails) return;
    frame_span span = {frame + 1 - now.frames, frame + 1};
    if (!stretches->count || span.from > stretches->items[stretches->count - 1].frames.to)
        *LIST_PUSH(memory, *stretches) = (flash_stretch){span, .kind = kind};
    flash_stretch *last = &stretches->items[stretches->count - 1];
    last->frames = (frame_span){min_int(span.from, last->frames.from), span.to};
    if (now.share > last->share) last->share = now.share, last->worst = span;
}

typedef enum { FIND_ALL, FIND_FIRST } search;

typedef struct {
    arena *memory;
    flash_meter *meter;
    flash_kind kind;
    flash_rule rule;
    search how;
    int first;
    flash_stretch_list *failing;
} closer_look;

static bool see_closer(void *user, int index, const sighting *seen) {
    const closer_look *look = user;
    flash_meter_add(look->meter, &seen->cells);
    flashes_note(look->memory, look->failing, look->meter, look->kind, look->rule,
                 look->first + index);
    return look->how == FIND_ALL || !look->failing->count;
}

// Adds the parts of a suspect that fail in frames so many rows high.
static bool look_closer(inspection *in, frame_span suspect, flash_kind kind, flash_rule rule,
                        int rows, search how, flash_stretch_list *failing, error *err) {
    arena scratch = {0};
    closer_look look = {in->memory, flash_meter_create(&scratch),           kind,   rule,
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

static bool try_suspect(inspection *in, flash_stretch suspect, error *err) {
    flash_kind kind = suspect.kind;
    flash_stretch_list likely = {0};
    if (in->full.height <= MIDDLE_ROWS)
        *LIST_PUSH(in->memory, likely) = suspect;
    else if (!look_closer(in, suspect.frames, kind, FLASH_STROBE, MIDDLE_ROWS, FIND_ALL, &likely,
                          err))
        return false;
    for (int i = 0; i < likely.count; i++) {
        frame_span span = likely.items[i].frames;
        flash_stretch_list sure = {0};
        if (!look_closer(in, span, kind, FLASH_STROBE, in->full.height, FIND_FIRST, &sure, err))
            return false;
        if (sure.count) report_flashes(in, kind, (frame_span){sure.items[0].frames.from, span.to});
    }
    return true;
}

static time_span times_of(const inspection *in, frame_span frames) {
    return (time_span){sweep_clock(in, frames.from),
                       fmin(sweep_clock(in, frames.to), in->report.checked.to)};
}

static int largest_first(const void *a, const void *b) {
    float first = ((const flash_stretch *)a)->share, second = ((const flash_stretch *)b)->share;
    return (first < second) - (first > second);
}

// They may be many and long, so only the worst moments of the worst are drawn again.
static bool check_flickers(inspection *in, const sweep *seen, error *err) {
    flash_stretch_list all = {0};
    for (flash_kind kind = 0; kind < FLASH_KINDS; kind++)
        for (int i = 0; i < seen->flickers[kind].count; i++) {
            flash_stretch one = seen->flickers[kind].items[i];
            time_span span = times_of(in, one.frames);
            if (one.frames.from < seen->frames && !is_reported(&in->report, FINDING_FLASH, span) &&
                !is_reported(&in->report, FINDING_RED_FLASH, span))
                *LIST_PUSH(in->memory, all) = one;
        }
    if (all.count) qsort(all.items, (size_t)all.count, sizeof *all.items, largest_first);
    for (int i = 0; i < min_int(all.count, MOST_FLICKERS_TRIED); i++) {
        flash_stretch one = all.items[i];
        flash_stretch_list sure = {0};
        if (!look_closer(in, one.worst, one.kind, FLASH_FLICKER, MIDDLE_ROWS, FIND_FIRST, &sure,
                         err))
            return false;
        if (sure.count)
            report_add(
                &in->report, FINDING_FLICKER, site_in_timeline(in, times_of(in, one.frames)),
                "slow it, lower its contrast, or warn the audience",
                "more than three %s flashes a second, though not in step, over enough of the "
                "screen to fail WCAG 2.3.1 if it is read strictly",
                one.kind == FLASH_RED ? "red" : "general");
    }
    return true;
}

bool check_flashes(inspection *in, const sweep *seen, error *err) {
    for (flash_kind kind = 0; kind < FLASH_KINDS; kind++)
        for (int i = 0; i < seen->strobes[kind].count; i++)
            if (!try_suspect(in, seen->strobes[kind].items[i], err)) return false;
    return check_flickers(in, seen, err);
}

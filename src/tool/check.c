// orrery check: finds what would embarrass the author. Each kind of finding has a file in check/.
#include "tool/verbs.h"

#include "tool/check/inspection.h"

#define LONE_SHADER_SECONDS 30.0 // It has no end of its own.

static bool choose_stretch(inspection *in, const options *o, error *err) {
    const project *p = in->project;
    time_span *span = &in->report.checked;
    if (!options_stretch(o, &p->show, &span->from, &span->to, err)) return false;
    in->sweep_rows = o->scene ? MIDDLE_ROWS : SMALL_ROWS; // One scene leaves time for more.
    if (!p->timeline_path && !o->to) span->to = fmin(span->to, span->from + LONE_SHADER_SECONDS);
    return true;
}

// What stops the drawing is one more finding, so that those before it are still told.
static void check_pictures(inspection *in) {
    sweep seen;
    error fault = {0};
    if (!sweep_run(in, &seen, &fault) || !check_seeking(in, &seen, &fault) ||
        !check_flashes(in, &seen, &fault) || !check_speed(in, &seen, &fault))
        report_add(&in->report, FINDING_DRAWING, (finding_site){0},
                   "mend that and check again, since not all frames were examined", "%s",
                   fault.text);
    check_finite(in);
}

bool verb_check(project *p, const options *o, error *err) {
    arena memory = {0};
    inspection in = {&memory, p, .report = {&memory, .loudness = NAN}, .full = options_request(o)};
    bool ok = choose_stretch(&in, o, err) && check_shaders(&in, err) &&
              crew_hire(&in.crew, &p->show, err) &&
              studio_open(&in.studio, &p->show, BAKE_WITH_CACHE, err);
    if (ok) {
        check_pictures(&in);
        check_music(&in);
        check_unused(&in);
        check_length(&in, o->longest);
        (o->json ? report_print_json : report_print)(&in.report, &p->show);
        int faults = report_faults(&in.report);
        ok = !faults || FAIL(err, "the check found %d fault%s", faults, faults > 1 ? "s" : "");
    }
    crew_dismiss(&in.crew);
    studio_close(&in.studio);
    arena_free(&memory);
    return ok;
}

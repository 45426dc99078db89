// orrery --capture: one frame as a PNG.
#include "tool/verbs.h"

#include "load/instant.h"
#include "tool/output.h"
#include "tool/studio.h"

// --scene means the middle of its row.
static bool choose_instant(const production *show, const options *o, double *seconds, error *err) {
    if (o->time) return instant_parse(show, o->time, "--time", seconds, err);
    const production_row *row = row_named(show, o->scene, "--scene", err);
    if (row) *seconds = row->start + row->duration / 2;
    return row != NULL;
}

bool verb_capture(project *p, const options *o, error *err) {
    demo_request request = options_request(o);
    if (!choose_instant(&p->show, o, &request.seconds, err) || !output_check(o->output, err))
        return false;
    studio s;
    picture shot;
    bool ok = studio_open(&s, &p->show, BAKE_WITH_CACHE, err) &&
              studio_capture(&s, &request, &p->memory, &shot, err);
    // Closed first: the driver's threads must not take a signal while the file is half written.
    studio_close(&s);
    return ok && picture_write_png(&shot, o->output, err);
}

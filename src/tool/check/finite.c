// NaN and infinity in what scenes and transitions draw. Drivers show them as black, white or worse.
#include "tool/check/inspection.h"

static const char *file_of(const inspection *in, const module *drawn) {
    const project *p = in->project;
    const char *name = drawn->source.name, *path = drawn->source.shader;
    if (!path) path = arena_format(in->memory, "scenes/%s/%s.c", name, name);
    return path_join(in->memory, p->folder, path);
}

static void note_layer(inspection *in, spoilt_layer layer, const demo_request *request) {
    int i = 0;
    while (i < in->spoilt.count && in->spoilt.items[i].drawn != layer.drawn) i++;
    if (i == in->spoilt.count)
        *LIST_PUSH(in->memory, in->spoilt) =
            (spoilt_output){layer.drawn, .site.span = {INFINITY, 0}};
    spoilt_output *known = &in->spoilt.items[i];
    time_span span = {request->seconds, fmax(known->site.span.to, request->seconds)};
    known->site.span.to = span.to;
    if (span.from >= known->site.span.from) return;
    known->is_nan = layer.pixel.is_nan;
    known->site = (finding_site){{file_of(in, layer.drawn), 0},
                                 .timed = true,
                                 .span = span,
                                 .has_pixel = true,
                                 .x = layer.pixel.x,
                                 .y = layer.pixel.y,
                                 .width = request->width,
                                 .height = request->height};
}

void finite_note(inspection *in, const sighting *seen) {
    for (int i = 0; i < seen->spoilt_count; i++) note_layer(in, seen->spoilt[i], &seen->request);
}

void check_finite(inspection *in) {
    for (int i = 0; i < in->spoilt.count; i++) {
        const spoilt_output *one = &in->spoilt.items[i];
        const finding_site *site = &one->site;
        report_add(&in->report, FINDING_NAN, *site,
                   one->is_nan ? "look for 0 / 0, normalize of zero, or pow, sqrt, log or acos out "
                                 "of range"
                               : "look for a division by zero, and keep light below 65504",
                   "\"%s\" gives %s, first at pixel (%d, %d) from the bottom left, with --size "
                   "%dx%d --time %.6f",
                   one->drawn->source.name, one->is_nan ? "NaN" : "infinity", site->x, site->y,
                   site->width, site->height, site->span.from);
    }
}

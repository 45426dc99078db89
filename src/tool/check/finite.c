// NaN and infinity in what scenes and transitions draw. Drivers show them as black, white or worse.
#include "tool/check/inspection.h"

spoilt_pixel spoilt_pixel_of(gfx_context *gfx, gfx_texture texture) {
    gfx_texture_desc shape = gfx_texture_info(gfx, texture);
    spoilt_pixel first = {0};
    if (shape.format != GFX_RGBA16F && shape.format != GFX_RGBA32F) return first;
    arena scratch = {0};
    vec4s *pixels = ARENA_NEW(&scratch, vec4s, shape.width * shape.height);
    gfx_read(gfx, texture, pixels);
    for (int i = 0; i < shape.width * shape.height && !first.found; i++) {
        vec4s light = pixels[i];
        if (isfinite(light.r) && isfinite(light.g) && isfinite(light.b)) continue;
        bool is_nan = isnan(light.r) || isnan(light.g) || isnan(light.b);
        first = (spoilt_pixel){true, is_nan, i % shape.width, i / shape.width};
    }
    arena_free(&scratch);
    return first;
}

static const char *file_of(const inspection *in, const module *drawn) {
    const project *p = in->project;
    const char *name = drawn->source.name, *path = drawn->source.shader;
    if (!path) path = arena_format(in->memory, "scenes/%s/%s.c", name, name);
    return path_join(in->memory, p->folder, path);
}

static void see(void *user, const production_row *row, const module *drawn, gfx_texture output) {
    finite_watch *watch = user;
    inspection *in = watch->in;
    // What is spoilt already spoils the transition that mixes it.
    bool is_scene = drawn == in->project->show.scenes.items[row->scene];
    if (watch->spoilt && !is_scene) return;
    spoilt_pixel pixel = spoilt_pixel_of(in->studio.gfx, output);
    if (!pixel.found) return;
    watch->spoilt = true;

    double seconds = watch->seconds;
    int i = 0;
    while (i < in->spoilt.count && in->spoilt.items[i].drawn != drawn) i++;
    if (i == in->spoilt.count)
        *LIST_PUSH(in->memory, in->spoilt) = (spoilt_output){drawn, .site.span = {INFINITY, 0}};
    spoilt_output *known = &in->spoilt.items[i];
    time_span span = {seconds, fmax(known->site.span.to, seconds)};
    gfx_texture_desc shape = gfx_texture_info(in->studio.gfx, output);
    known->site.span.to = span.to;
    if (seconds >= known->site.span.from) return;
    known->is_nan = pixel.is_nan;
    known->site = (finding_site){{file_of(in, drawn), 0}, .timed = true,         .span = span,
                                 .has_pixel = true,       .x = pixel.x,          .y = pixel.y,
                                 .width = shape.width,    .height = shape.height};
}

output_watcher finite_watcher(finite_watch *watch) { return (output_watcher){see, watch}; }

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

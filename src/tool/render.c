// orrery render: the production as video, as numbered pictures, as sound or as a tracker module.
#include "tool/verbs.h"

#include "load/file.h"
#include "tool/film/film.h"
#include "tool/output.h"

static bool render_sound(project *p, const options *o, error *err) {
    if (!p->song)
        return FAIL(err, "%s has no music; add music = FILE to its timeline", p->show.title);
    if (!output_check(o->output, err)) return false;
    if (path_has_extension(o->output, ".mod")) {
        const uint8_t *bytes = NULL;
        size_t size = 0;
        return music_to_module(p->song, &p->memory, &bytes, &size, err) &&
               output_write(o->output, bytes, size, err);
    }
    double from = 0, to = 0;
    if (!options_stretch(o, &p->show, &from, &to, err)) return false;
    int64_t first = llround(from * MUSIC_RATE);
    return sound_clip_write((sound_clip){p->song, first, llround(to * MUSIC_RATE) - first},
                            o->output, err);
}

static bool render_film(project *p, const options *o, error *err) {
    film f;
    if (!film_plan(&f, p, o, err)) return false;
    bool stills = f.format->kind == FILM_STILLS;
    if (!(stills || video_check(&f, err)) || !pieces_open(&f, err)) return false;

    piece_list missing =
        o->parts ? pieces_missing(&f, o->part - 1, o->parts) : pieces_missing(&f, 0, 1);
    if (!o->parts && missing.count < f.pieces)
        fprintf(stderr, "%d of %d pieces are made already.\n", f.pieces - missing.count, f.pieces);
    bool ok = !missing.count || (stills ? stills_make : video_make)(&f, missing, err);
    if (ok && !o->parts) ok = (stills ? stills_join : video_join)(&f, err);
    if (!ok && pieces_missing(&f, 0, 1).count < f.pieces)
        error_append(
            err, "\nThe same command goes on from the pieces in %s; to start afresh, delete that.",
            f.shelf);
    pieces_close(&f, !o->parts && (ok || pieces_missing(&f, 0, 1).count == f.pieces));
    return ok;
}

bool verb_render(project *p, const options *o, error *err) {
    return film_format_of(o->output) ? render_film(p, o, err) : render_sound(p, o, err);
}

// Which frames a film has.
#include "tool/film/film.h"

#include "load/instant.h"
#include "tool/verbs.h"

enum { GIF_WIDTH = 640, GIF_HEIGHT = 360, GIF_RATE = 25, FASTEST_GIF_RATE = 50 };

// Frames. An encoder that is given fewer than it reorders stamps them otherwise, and they do not
// join.
enum { SHORTEST_PIECE = 4 };

double film_seconds(const film *f, int frames) {
    return (double)frames * f->rate.seconds / f->rate.frames;
}

demo_request film_frame(const film *f, int frame) {
    demo_request request = f->first;
    request.seconds = instant_round(request.seconds + film_seconds(f, frame));
    return request;
}

int film_piece_length(const film *f, int piece) {
    return min_int(f->piece_frames, f->frames - piece * f->piece_frames);
}

static bool check_format(const film *f, error *err) {
    int width = f->first.width, height = f->first.height;
    if (f->format->kind == FILM_VIDEO && (width % 2 || height % 2))
        return FAIL(err,
                    "--size: video has one colour to 2x2 pixels, so %dx%d is odd; use %dx%d, or "
                    "numbered PNGs",
                    width, height, width + width % 2, height + height % 2);
    if (f->format->kind == FILM_GIF && f->rate.frames > (double)FASTEST_GIF_RATE * f->rate.seconds)
        return FAIL(err, "--fps: browsers slow down a GIF of over %d frames a second; use fewer",
                    FASTEST_GIF_RATE);
    return true;
}

bool film_plan(film *f, project *p, const options *o, error *err) {
    *f = (film){.project = p,
                .memory = &p->memory,
                .format = film_format_of(o->output),
                .output = o->output};
    options filled = *o;
    if (f->format->kind == FILM_GIF && !o->rate.frames) filled.rate = (frame_rate){GIF_RATE, 1};
    if (f->format->kind == FILM_GIF && !o->width)
        filled.width = GIF_WIDTH, filled.height = GIF_HEIGHT;
    f->rate = options_rate(&filled);
    f->first = options_request(&filled);

    double to = 0;
    if (!options_stretch(o, &p->show, &f->first.seconds, &to, err)) return false;
    f->frames =
        max_int((int)ceil((to - f->first.seconds - 2 * SYNC_TOLERANCE) / film_seconds(f, 1)), 1);
    f->piece_frames = max_int((int)lround(1 / film_seconds(f, 1)), SHORTEST_PIECE);
    while (f->frames > f->piece_frames && (f->frames - 1) % f->piece_frames + 1 < SHORTEST_PIECE)
        f->piece_frames++;
    f->pieces = (f->frames + f->piece_frames - 1) / f->piece_frames;
    if (f->format->sound_encoder)
        f->sound = (sound_clip){p->song, llround(f->first.seconds * MUSIC_RATE),
                                llround(film_seconds(f, f->frames) * MUSIC_RATE)};
    return check_format(f, err);
}

// A film as numbered PNGs.
#include "tool/film/film.h"

#include "load/file.h"
#include "tool/output.h"
#include <errno.h>
#include <unistd.h>

enum { MOST_BYTES_IN_HAND = 1 << 30 }; // Of the frames that are being compressed at once.

static bool write_still(void *user, int frame, const uint8_t *rgba, error *err) {
    const film *f = user;
    arena scratch = {0};
    picture shot = picture_from_gl(&scratch, rgba, f->first.width, f->first.height);
    const char *name = piece_name(f, &scratch, frame),
               *made = path_join(&scratch, f->workshop, name);
    FILE *stream = fopen(made, "wbe");
    bool written = stream && picture_encode_png(&shot, stream);
    written = stream && fclose(stream) == 0 && written;
    bool ok = (written || output_refuse(made, errno, err)) &&
              piece_keep(made, path_join(&scratch, f->folder, name), err);
    arena_free(&scratch);
    return ok;
}

bool stills_make(const film *f, piece_list pieces, error *err) {
    int fitting = MOST_BYTES_IN_HAND / 16 / (f->first.width * f->first.height);
    int threads = max_int(min_int((int)sysconf(_SC_NPROCESSORS_ONLN), fitting), 1);
    return film_shoot(f, pieces, write_still, (void *)f, threads, err);
}

static const char *still_path(const film *f, arena *memory, int frame) {
    numbered_name number = numbered_name_of(f->output);
    return arena_format(memory, "%.*s%0*d%s", number.start, f->output, number.digits, frame,
                        f->output + number.end);
}

// Every name is tried before any is taken, so that one bad name leaves the old frames as they were.
bool stills_join(const film *f, error *err) {
    bool ok = true;
    for (int i = 0; i < 2 * f->frames && ok; i++) {
        arena scratch = {0};
        int frame = i % f->frames;
        const char *path = still_path(f, &scratch, frame);
        ok = i < f->frames
                 ? output_check(path, err)
                 : piece_keep(path_join(&scratch, f->folder, piece_name(f, &scratch, frame)), path,
                              err);
        arena_free(&scratch);
    }
    const char *next = still_path(f, f->memory, f->frames);
    if (ok && file_exists(next))
        fprintf(stderr,
                "Note: %s and any after it are of an earlier film, and are left as they were.\n",
                next);
    return ok;
}

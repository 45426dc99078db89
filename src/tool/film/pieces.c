// The folder in which a film's pieces wait.
#include "tool/film/film.h"

#include "load/identity.h"
#include "tool/output.h"
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *recipe_name(const film *f) {
    const demo_request *first = &f->first;
    const char *how =
        arena_format(f->memory, "%s %a %d %d/%d %dx%d %d %d %a", f->format->extension,
                     first->seconds, f->frames, f->rate.frames, f->rate.seconds, first->width,
                     first->height, first->quality, first->samples, first->shutter);
    return arena_format(f->memory, "%016" PRIx64, project_identity(f->project, how));
}

static bool make_folder(const char *path, error *err) {
    return mkdir(path, 0777) == 0 || errno == EEXIST || output_refuse(path, errno, err);
}

// They may be hours of work, and the odd option a slip, so they are never deleted.
static void mention_others(const film *f) {
    name_list names = {0};
    folder_list(f->memory, f->shelf, "", &names);
    if (names.count > 1)
        fprintf(
            stderr,
            "Note: %s also holds pieces made from other files or options, which are not used.\n",
            f->shelf);
}

bool pieces_open(film *f, error *err) {
    if (f->format->kind == FILM_STILLS && !make_folder(path_folder(f->memory, f->output), err))
        return false;
    if (!output_check(f->output, err)) return false;
    // Beside what a link points to, since a file cannot be renamed from one disk to another.
    const char *real = path_real(f->memory, f->output);
    f->shelf = arena_format(f->memory, "%s.pieces", real ? real : f->output);
    f->folder = path_join(f->memory, f->shelf, recipe_name(f));
    if (!make_folder(f->shelf, err) || !make_folder(f->folder, err)) return false;
    mention_others(f);
    f->workshop = mkdtemp(arena_format(f->memory, "%s/unfinished-XXXXXX", f->folder));
    return f->workshop || output_refuse(f->folder, errno, err);
}

const char *piece_name(const film *f, arena *memory, int number) {
    return arena_format(memory, "%07d.%s", number, f->format->piece_extension);
}

// A copy between machines that failed may leave an empty file.
static bool has_contents(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && info.st_size > 0;
}

static bool is_made(const film *f, int piece) {
    bool stills = f->format->kind == FILM_STILLS, made = true;
    arena scratch = {0};
    int first = stills ? piece * f->piece_frames : piece;
    for (int i = 0; i < (stills ? film_piece_length(f, piece) : 1) && made; i++)
        made = has_contents(path_join(&scratch, f->folder, piece_name(f, &scratch, first + i)));
    arena_free(&scratch);
    return made;
}

// Dealt out like cards, so that every share gets some of each scene, cheap or dear.
piece_list pieces_missing(const film *f, int part, int parts) {
    piece_list missing = {0};
    for (int piece = part; piece < f->pieces; piece += parts)
        if (!is_made(f, piece)) *LIST_PUSH(f->memory, missing) = piece;
    return missing;
}

bool piece_keep(const char *made, const char *path, error *err) {
    // Or a power cut could leave the name on a file that is not all there.
    int file = open(made, O_RDONLY | O_CLOEXEC);
    bool kept = file >= 0 && fsync(file) == 0 && rename(made, path) == 0;
    int cause = errno;
    if (file >= 0) close(file);
    return kept || output_refuse(path, cause, err);
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void pieces_close(const film *f, bool joined) {
    enum { OPEN_FOLDERS = 4 };
    if (!f->workshop) return;
    nftw(joined ? f->folder : f->workshop, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    if (joined) rmdir(f->shelf); // Unless another's pieces are in it.
}

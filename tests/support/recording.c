#include "recording.h"

#include "load/file.h"
#include "load/project.h"
#include "load/samples.h"
#include <string.h>

enum { PIECE_FRAMES = 240, PIECE_BYTES = 4 * PIECE_FRAMES };

static void close_project(void *p) { project_close(p); }

static const song_samples *whole_song(test *t, const char *name) {
    project *p = project_open(name, NULL, &t->err);
    CHECK_OK(t, p);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){close_project, p};
    samples_make(music_samples(p->song), INT64_MAX);
    return music_samples(p->song);
}

stretch_list recording_read(test *t, const char *path, const char *name) {
    static const uint8_t silence[PIECE_BYTES];
    const song_samples *song = whole_song(t, name);
    const uint8_t *start = (const uint8_t *)song->stereo, *end = start + 4 * song->frames;
    file_bytes heard;
    CHECK_OK(t, file_read(&t->memory, path, 256 * MEBIBYTE, &heard, &t->err));

    stretch_list stretches = {0};
    const uint8_t *next = NULL; // Where the song goes on, if it is playing.
    for (size_t at = 0; at + PIECE_BYTES <= heard.size; at += PIECE_BYTES) {
        const uint8_t *piece = heard.bytes + at;
        stretch *last = stretches.count ? &stretches.items[stretches.count - 1] : NULL;
        if (last && next && next + PIECE_BYTES <= end && memcmp(next, piece, PIECE_BYTES) == 0) {
            next += PIECE_BYTES;
            last->to += (double)PIECE_FRAMES / MUSIC_RATE;
        } else if (memcmp(piece, silence, PIECE_BYTES) == 0) {
            next = NULL;
            if (!last || last->from >= 0) *LIST_PUSH(&t->memory, stretches) = (stretch){-1, -1};
        } else if ((next = memmem(start, (size_t)(end - start), piece, PIECE_BYTES)) != NULL) {
            double from = (double)(next - start) / 4 / MUSIC_RATE;
            *LIST_PUSH(&t->memory, stretches) =
                (stretch){from, from + (double)PIECE_FRAMES / MUSIC_RATE};
            next += PIECE_BYTES;
        } // A piece that is nowhere in the song is part of a fade.
    }
    return stretches;
}

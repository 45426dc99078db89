#include "load/music.h"

#include "kit/mixer.h"
#include "load/module.h"
#include "load/protracker.h"
#include "load/score_read.h"
#include <math.h>
#include <string.h>

enum { SCORE_MAX_BYTES = MEBIBYTE, MODULE_MAX_BYTES = 256 * MEBIBYTE };

struct music {
    arena memory; // Holds this too.
    const char *path;
    note_table table;

    score_events events; // A score has these two.
    mixer *mixer;

    file_bytes file; // A module has these.
    module *module;
};

static bool open_score(music *song, error *err) {
    char *text = file_read_text(&song->memory, song->path, SCORE_MAX_BYTES, err);
    if (!text || !score_read(&song->memory, text, song->path, &song->events, err)) return false;
    song->table = song->events.table;
    song->mixer = mixer_create(&song->memory, &song->events);
    return true;
}

static bool open_module(music *song, error *err) {
    if (!file_read(&song->memory, song->path, MODULE_MAX_BYTES, &song->file, err)) return false;
    song->module = module_open(&song->memory, song->file, song->path, &song->table, err);
    return song->module != NULL;
}

music *music_open(const char *path, error *err) {
    arena memory = {0};
    music *song = ARENA_NEW(&memory, music, 1);
    song->path = arena_string(&memory, path, strlen(path));
    song->memory = memory;
    if (path_has_extension(path, ".score") ? open_score(song, err) : open_module(song, err))
        return song;
    music_close(song);
    return NULL;
}

void music_close(music *song) {
    if (!song) return;
    module_close(song->module);
    arena memory = song->memory;
    arena_free(&memory);
}

const note_table *music_table(const music *song) { return &song->table; }

int64_t music_frames(const music *song) {
    return llround(song->table.rows[song->table.row_count - 1].seconds * MUSIC_RATE);
}

void music_render(music *song, float *stereo, int frames) {
    if (song->module)
        module_render(song->module, stereo, frames);
    else
        mixer_render(song->mixer, stereo, frames);
}

bool music_to_module(const music *song, arena *memory, const uint8_t **bytes, size_t *size,
                     error *err) {
    file_bytes file = song->file;
    if (!song->module) {
        if (!protracker_assemble(memory, &song->events, song->path, &file, err)) return false;
    } else if (module_is_protracker(song->module)) {
        file.bytes = arena_copy(memory, file.bytes, file.size);
    } else {
        return FAIL_AT(
            err, ((place){song->path, 0}),
            "only a score or a ProTracker module can become a .mod; write a .wav instead");
    }
    *bytes = file.bytes;
    *size = file.size;
    return true;
}

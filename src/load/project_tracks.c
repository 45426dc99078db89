// Makes a Rocket track of every number, and fills those that have keys in sync/.
#include "load/project_parts.h"

#include "load/param_text.h"
#include "load/suggest.h"
#include "load/track_files.h"
#include <string.h>

enum { DEFAULT_ROWS_PER_BEAT = 8, MOST_ROWS_PER_BEAT = 1000 };

static void add_tracks(project *p, const module *owner) {
    for (int i = 0; i < owner->params.count; i++) {
        const param_desc *param = &owner->params.items[i];
        int count = param_components(param->type);
        for (int k = 0; k < count; k++) {
            const char *name =
                arena_format(&p->memory, count > 1 ? "%s:%s.%c" : "%s:%s", owner->source.name,
                             param->name, (param->type == PARAM_COLOR ? "rgb" : "xyzw")[k]);
            *LIST_PUSH(&p->memory, p->show.tracks) =
                (param_track){.name = name, .owner = owner, .param = i, .component = k};
        }
    }
}

typedef struct {
    project *p;
    name_index names, files; // Of the tracks, in their order.
    int keys;                // So far, in .track files.
    error *err;
} reader;

static name_index index_tracks(project *p, bool as_files) {
    const char **names = ARENA_NEW(&p->memory, const char *, p->show.tracks.count);
    for (int i = 0; i < p->show.tracks.count; i++) {
        const char *name = p->show.tracks.items[i].name;
        names[i] = as_files ? track_file_name(&p->memory, name) : name;
    }
    return name_index_of(&p->memory, names, p->show.tracks.count);
}

static void note_stray(const reader *r, stray_track track) {
    *LIST_PUSH(&r->p->memory, r->p->stray_tracks) = track;
    if (!project_takes_notices(r->p)) return;
    error note;
    if (track.name) {
        error_write(&note, (place){track.file, 0}, "the track \"%s\" moves no parameter",
                    track.name);
        error_suggest(&note, track.name, r->names.names, r->names.count);
    } else {
        error_write(&note, (place){0}, "%s moves no parameter", track.file);
    }
    project_notice(r->p, note.text);
}

static bool read_document(const reader *r, const char *path, bool tempo_given) {
    production *show = &r->p->show;
    rocket_document document;
    if (!rocket_file_read(&r->p->memory, path, &document, r->err)) return false;
    if (!tempo_given && document.rows_per_beat > 0 && document.rows_per_beat != show->rows_per_beat)
        return FAIL_AT(r->err, ((place){path, 0}),
                       "it has %g rows a beat, and the timeline %g; write rows_per_beat = %g there",
                       document.rows_per_beat, show->rows_per_beat, document.rows_per_beat);
    for (int i = 0; i < document.tracks.count; i++) {
        const named_keys *track = &document.tracks.items[i];
        int found = name_index_find(&r->names, track->name);
        if (found >= 0 && track->keys.count)
            show->tracks.items[found].keys = track->keys;
        else if (track->keys.count)
            note_stray(r, (stray_track){path, track->name});
    }
    return true;
}

static bool same_keys(const key_list *a, const key_list *b) {
    return a->count == b->count && !memcmp(a->items, b->items, sizeof *a->items * (size_t)a->count);
}

static bool read_track(reader *r, const char *path) {
    project *p = r->p;
    key_list keys;
    if (!track_file_read(&p->memory, path, &keys, r->err)) return false;
    if ((r->keys += keys.count) > TRACKS_MOST_KEYS)
        return FAIL_AT(r->err, ((place){path, 0}), TRACKS_TOO_MANY_KEYS, TRACKS_MOST_KEYS);
    if (!keys.count) return true;
    int found = name_index_find(&r->files, path_name(path));
    if (found < 0) return note_stray(r, (stray_track){path, NULL}), true;
    param_track *track = &p->show.tracks.items[found];
    if (track->keys.count && !same_keys(&track->keys, &keys))
        project_notice(p, arena_format(&p->memory,
                                       "%s differs from the .rocket file, and wins; "
                                       "export again, or delete it",
                                       path));
    track->keys = keys;
    return true;
}

// The files of sync/ with this extension.
static name_list sync_files(project *p, const char *extension) {
    name_list names = {0}, files = {0};
    const char *folder = path_join(&p->memory, p->folder, TRACKS_FOLDER);
    folder_list(&p->memory, folder, extension, &names);
    for (int i = 0; i < names.count; i++) {
        const char *file =
            arena_format(&p->memory, TRACKS_FOLDER "/%s%s", names.items[i], extension);
        if (file_exists(path_join(&p->memory, p->folder, file)))
            *LIST_PUSH(&p->memory, files) = file;
    }
    return files;
}

bool project_tracks(project *p, const timeline_setting *rate, error *err) {
    production *show = &p->show;
    show->rows_per_beat = DEFAULT_ROWS_PER_BEAT;
    if (!timeline_number(rate, "rows_per_beat", 1, MOST_ROWS_PER_BEAT, &show->rows_per_beat, err))
        return false;
    for (int i = 0; i < show->scenes.count; i++) add_tracks(p, show->scenes.items[i]);
    add_tracks(p, show->post);

    if (!p->timeline_path) return true; // A single shader's neighbours are not its own.
    place folder = {p->folder, 0};
    name_list documents = sync_files(p, ".rocket"), tracks = sync_files(p, ".track");
    if (documents.count > 1)
        return FAIL_AT(err, folder, "there are both %s and %s; keep one there", documents.items[0],
                       documents.items[1]);
    reader r = {p, .err = err};
    if (documents.count) r.names = index_tracks(p, false);
    if (tracks.count) r.files = index_tracks(p, true);
    for (int i = 0; i < documents.count + tracks.count; i++) {
        bool is_document = i < documents.count;
        const char *file = is_document ? documents.items[i] : tracks.items[i - documents.count];
        const char *path = folder_file(&p->memory, p->folder, file, "the track file", folder, err);
        if (!path ||
            !(is_document ? read_document(&r, path, rate->value != NULL) : read_track(&r, path)))
            return false;
    }
    return true;
}

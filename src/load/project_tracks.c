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

static bool read_document(project *p, const char *path, bool tempo_given, error *err) {
    rocket_document document;
    if (!rocket_file_read(&p->memory, path, &document, err)) return false;
    if (!tempo_given && document.rows_per_beat > 0 &&
        document.rows_per_beat != p->show.rows_per_beat)
        return FAIL_AT(err, ((place){path, 0}),
                       "it has %g rows a beat, and the timeline %g; write rows_per_beat = %g there",
                       document.rows_per_beat, p->show.rows_per_beat, document.rows_per_beat);
    const char **names = ARENA_NEW(&p->memory, const char *, p->show.tracks.count);
    for (int i = 0; i < p->show.tracks.count; i++) names[i] = p->show.tracks.items[i].name;
    for (int i = 0; i < document.tracks.count; i++) {
        const named_keys *track = &document.tracks.items[i];
        int found = name_find(names, p->show.tracks.count, track->name);
        if (found >= 0) p->show.tracks.items[found].keys = track->keys;
        if (found >= 0 || !track->keys.count) continue;
        *LIST_PUSH(&p->memory, p->stray_tracks) = (stray_track){path, track->name};
        error note;
        error_write(&note, (place){path, 0}, "the track \"%s\" moves no parameter", track->name);
        error_suggest(&note, track->name, names, p->show.tracks.count);
        project_notice(p, note.text);
    }
    return true;
}

static bool same_keys(arena *memory, const key_list *a, const key_list *b) {
    file_bytes first = track_file_bytes(memory, a), second = track_file_bytes(memory, b);
    return first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0;
}

static bool read_track(project *p, const char *path, const char *file, error *err) {
    key_list keys;
    if (!track_file_read(&p->memory, path, &keys, err)) return false;
    for (int i = 0; i < p->show.tracks.count && keys.count; i++) {
        param_track *track = &p->show.tracks.items[i];
        if (strcmp(track_file_name(&p->memory, track->name), file) != 0) continue;
        if (track->keys.count && !same_keys(&p->memory, &track->keys, &keys))
            project_notice(p, arena_format(&p->memory,
                                           "%s differs from the .rocket file, and wins; "
                                           "export again, or delete it",
                                           path));
        track->keys = keys;
        return true;
    }
    if (!keys.count) return true;
    *LIST_PUSH(&p->memory, p->stray_tracks) = (stray_track){path, NULL};
    project_notice(p, arena_format(&p->memory, "%s moves no parameter", path));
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
    for (int i = 0; i < documents.count + tracks.count; i++) {
        bool is_document = i < documents.count;
        const char *file = is_document ? documents.items[i] : tracks.items[i - documents.count];
        const char *path = folder_file(&p->memory, p->folder, file, "the track file", folder, err);
        if (!path || !(is_document ? read_document(p, path, rate->value != NULL, err)
                                   : read_track(p, path, path_name(file), err)))
            return false;
    }
    return true;
}

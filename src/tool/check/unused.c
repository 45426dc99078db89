// Tracks that move nothing, and files that nothing reads.
#include "tool/check/inspection.h"

#include "load/camera_keys.h"
#include "load/file.h"
#include "load/native.h"
#include <string.h>
#include <strings.h>

enum { MOST_REPORTED = 20 };

static void add_used(arena *memory, name_list *used, const char *path) {
    const char *real = path ? path_real(memory, path) : NULL;
    if (real) *LIST_PUSH(memory, *used) = real;
}

// song.score is taken for what song.mod or song.wav was made from.
static const char *score_behind(arena *memory, const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? arena_format(memory, "%.*s.score", (int)(dot - path), path) : NULL;
}

// Their real paths.
static name_list files_read(arena *memory, const project *p) {
    name_list used = {0}, sources = native_sources(memory, p->folder);
    add_used(memory, &used, p->timeline_path);
    add_used(memory, &used, path_join(memory, p->folder, CAMERA_KEYS_FILE));
    if (p->song) add_used(memory, &used, music_path(p->song));
    if (p->song) add_used(memory, &used, score_behind(memory, music_path(p->song)));
    for (int i = 0; i < sources.count; i++) add_used(memory, &used, sources.items[i]);
    for (int i = 0; i < p->images.count; i++) add_used(memory, &used, p->images.items[i].path);
    for (int i = 0; i < p->imports.count; i++) {
        const import *in = p->imports.items[i];
        add_used(memory, &used, in->file);
        for (int k = 0; k < in->inputs.count; k++) add_used(memory, &used, in->inputs.items[k]);
    }
    for (int i = 0; i < p->shaders.count; i++) {
        const glsl_shader *shader = p->shaders.items[i].shader;
        for (int k = 0; k < shader->lines.count; k++)
            if (k == 0 || shader->lines.items[k].file != shader->lines.items[k - 1].file)
                add_used(memory, &used, shader->lines.items[k].file);
    }
    return used;
}

// The loader reads all of sync/, and says itself which tracks are of no use.
static bool is_track_file(arena *memory, const project *p, const char *path) {
    return (path_has_extension(path, ".track") || path_has_extension(path, ".rocket")) &&
           path_is_inside(memory, path, path_join(memory, p->folder, TRACKS_FOLDER));
}

static bool is_for_people(const char *path) {
    static const char *const extensions[] = {".md", ".txt", ".nfo", ".diz"};
    static const char *const stems[] = {"README", "LICENSE", "LICENCE", "COPYING"};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i])) return true;
    for (int i = 0; i < COUNT_OF(stems); i++)
        if (strncasecmp(path_name(path), stems[i], strlen(stems[i])) == 0) return true;
    return false;
}

// All C is compiled, but scenes/NAME/NAME.c is of no use unless a row shows it.
static bool is_idle_scene(arena *memory, const project *p, const char *path) {
    const char *name = path_name(path_folder(memory, path));
    const char *scene =
        path_join(memory, p->folder, arena_format(memory, "scenes/%s/%s.c", name, name));
    if (strcmp(path, scene) != 0) return false;
    const module_list *loaded = &p->show.library.modules;
    for (int i = 0; i < loaded->count; i++)
        if (strcmp(loaded->items[i]->source.name, name) == 0) return false;
    return true;
}

static void check_files(inspection *in) {
    arena scratch = {0};
    const project *p = in->project;
    name_list used = files_read(&scratch, p), all = folder_tree(&scratch, p->folder);
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        const char *path = all.items[i], *real = path_real(&scratch, path);
        bool is_read = real && name_find(used.items, used.count, real) >= 0;
        if ((is_read && !is_idle_scene(&scratch, p, path)) || is_for_people(path) ||
            is_track_file(&scratch, p, path) || ++count > MOST_REPORTED)
            continue;
        report_add(&in->report, FINDING_UNUSED_FILE, (finding_site){.at = {path, 0}},
                   "use it, or move it out of the folder",
                   "nothing in the timeline uses this file");
    }
    if (count > MOST_REPORTED)
        report_add(&in->report, FINDING_UNUSED_FILE, (finding_site){.at = {p->folder, 0}},
                   "move them out of the folder", "%d more files are unused",
                   count - MOST_REPORTED);
    arena_free(&scratch);
}

void check_unused(inspection *in) {
    const project *p = in->project;
    for (int i = 0; i < p->stray_tracks.count; i++) {
        stray_track track = p->stray_tracks.items[i];
        report_add(&in->report, FINDING_UNUSED_TRACK, (finding_site){.at = {track.file, 0}},
                   "name it scene:parameter, as orrery list shows them, or delete it",
                   "the track \"%s\" has keys but moves no parameter",
                   track.name ? track.name : path_name(track.file));
    }
    if (p->timeline_path) check_files(in); // A single shader's neighbours are not its own.
}

// Finds a production and lays its rows out in time.
#include "load/project_parts.h"

#include "engine/post.h"
#include "load/camera_keys.h"
#include "load/file.h"
#include "load/instant.h"
#include "load/suggest.h"
#include <string.h>
#include <strings.h>

#define TIMELINE_NAME "demo.timeline"

enum { MAX_TIMELINE_BYTES = 4 * MEBIBYTE, MAX_SECONDS = 6 * 60 * 60 };
enum { LONE_SHADER_BEATS = 1200 };

name_list project_bundled_names(arena *memory) {
    name_list names = {0};
    folder_list(memory, orrery_data.productions, "", &names);
    return names;
}

// A single shader plays as the only row of a timeline, and so does music, over a blank.
static bool read_lone_file(project *p, const char *path, timeline *written, error *err) {
    const char *file = path_name(path_real(&p->memory, path));
    const char *name = arena_string(&p->memory, path_name(path), strcspn(path_name(path), "."));
    bool is_link =
        strcmp(file, path_name(path)) != 0 || !path_is_inside(&p->memory, path, p->folder);
    if (is_link) p->folder = path_folder(&p->memory, path_real(&p->memory, path));
    *written = (timeline){.title.value = name};
    *LIST_PUSH(&p->memory, written->rows) =
        (timeline_row){.at = {path, 0}, .scene = name, .beats = LONE_SHADER_BEATS};
    if (path_has_extension(path, ".c"))
        return FAIL_AT(err, ((place){path, 0}), "C plays only in a production; give its folder");
    if (music_knows_extension(path)) {
        written->music = (timeline_setting){file, {path, 0}};
        file = BLANK_SHADER;
    }
    if (project_add_module(p, &p->show.scenes, (module_source){name, NULL, file}, err) < 0)
        return false;
    if (p->imports.count && p->imports.items[0]->title)
        written->title.value = p->imports.items[0]->title;
    return true;
}

project_site project_locate(arena *memory, const char *name) {
    name_list bundled = project_bundled_names(memory);
    int found = name_find(bundled.items, bundled.count, name);
    if (found >= 0 && !file_exists(path_join(memory, name, TIMELINE_NAME)))
        return (project_site){path_join(memory, orrery_data.productions, bundled.items[found]),
                              .file = TIMELINE_NAME};
    if (folder_exists(name)) return (project_site){name, .file = TIMELINE_NAME};
    if (!file_exists(name)) return (project_site){0};
    return (project_site){path_folder(memory, name), path_name(name),
                          .is_alone = !path_has_extension(name, ".timeline")};
}

static bool read_timeline(project *p, const char *name, timeline *written, error *err) {
    project_site site = project_locate(&p->memory, name);
    if (!site.folder) {
        name_list bundled = project_bundled_names(&p->memory);
        error_write(err, (place){0}, "no production, folder or shader \"%s\"", name);
        error_suggest(err, name, bundled.items, bundled.count);
        return false;
    }
    p->folder = site.folder;
    if (site.is_alone) return read_lone_file(p, name, written, err);
    const char *path =
        folder_file(&p->memory, p->folder, site.file, "the timeline", (place){p->folder, 0}, err);
    if (!path) return false;
    p->timeline_path = path;
    p->timeline_stamp = file_stamp(path);
    char *text = file_read_text(&p->memory, path, MAX_TIMELINE_BYTES, err);
    return text && timeline_parse(&p->memory, text, path, written, err);
}

static bool build_row(project *p, const timeline_row *written, double start_beat,
                      const name_list *overrides, production_row *row, error *err) {

    *row = (production_row){
        .line = written->at.line,
        .scene = project_scene(p, written->scene, written->at, err),
        .transition = -1,
        .start_beat = start_beat,
        .beats = written->beats,
        .transition_beats = written->transition_beats,
    };
    production_time_row(&p->show, row);
    if (row->scene < 0) return false;
    row->label = written->label ? written->label : p->show.scenes.items[row->scene]->source.name;
    if (written->transition) {
        row->transition = project_transition(p, written->transition, written->at, err);
        if (row->transition < 0) return false;
    }
    if (row->start + row->duration > MAX_SECONDS)
        return FAIL_AT(err, written->at, "the timeline runs past the limit of %d hours; shorten it",
                       MAX_SECONDS / 3600);
    return project_row_values(p, written, overrides, row, err);
}

// A label must mean one row: not two, and not another row's scene as well.
static bool check_label(const timeline *written, int index, error *err) {
    const timeline_row *row = &written->rows.items[index];
    for (int i = 0; row->label && i < written->rows.count; i++) {
        const timeline_row *other = &written->rows.items[i];
        if (i == index) continue;
        if ((i < index && other->label && strcasecmp(other->label, row->label) == 0) ||
            (strcasecmp(other->scene, row->label) == 0 &&
             strcasecmp(other->scene, row->scene) != 0))
            return FAIL_AT(err, row->at,
                           "\"%s\" already names the row on line %d; choose another label",
                           row->label, other->at.line);
    }
    return true;
}

static bool build_rows(project *p, const timeline *written, const name_list *overrides,
                       error *err) {
    production *show = &p->show;
    double beat = 0;
    for (int i = 0; i < written->rows.count; i++) {
        const timeline_row *line = &written->rows.items[i];
        production_row *below = line->overlay ? &show->rows.items[show->rows.count - 1] : NULL;
        production_row *row =
            below ? LIST_PUSH(&p->memory, below->overlays) : LIST_PUSH(&p->memory, show->rows);
        double start_beat = below ? below->start_beat + line->offset_beats : beat;
        if (!check_label(written, i, err) || !build_row(p, line, start_beat, overrides, row, err))
            return false;
        if (!below) beat += line->beats;
    }
    show->duration = sync_seconds_at(&show->sync, beat);
    if (!project_music_in_c(p, written, err)) return false;
    project_stand_in_music(p);
    return project_check_overrides(p, written, overrides, err);
}

static bool read_camera_keys(project *p, error *err) {
    if (!file_exists(path_join(&p->memory, p->folder, CAMERA_KEYS_FILE))) return true;
    const char *path = folder_file(&p->memory, p->folder, CAMERA_KEYS_FILE, "the file",
                                   (place){p->folder, 0}, err);
    char *text = path ? file_read_text(&p->memory, path, MAX_TIMELINE_BYTES, err) : NULL;
    return text && camera_keys_parse(&p->memory, text, path, &p->show, err);
}

// Unless it is set, it is early in the middle row, so that a simulation has not far to go.
static bool choose_poster(project *p, const timeline_setting *setting, error *err) {
    enum { SETTLING_SECONDS = 4 };
    const production *show = &p->show;
    const production_row *row = &show->rows.items[production_row_at(show, show->duration / 2)];
    p->poster = row->start + row->transition_duration +
                fmin((row->duration - row->transition_duration) / 2, SETTLING_SECONDS);
    if (!setting->value) return true;
    const char *at = arena_format(&p->memory, "%s:%d", setting->at.file, setting->at.line);
    return instant_parse(show, setting->value, at, &p->poster, err);
}

static bool load(project *p, const char *name, error *err) {
    p->show.assets = project_assets(p);
    p->show.library = (module_library){.memory = &p->memory, .assets = &p->show.assets};
    timeline written;
    if (!read_timeline(p, name, &written, err) || !project_music(p, &written, err)) return false;
    if (!p->timeline_path && written.music.value) // Music that is alone lasts as long as it does.
        written.rows.items[0].beats =
            sync_beat_at(&p->show.sync, (double)music_frames(p->song) / MUSIC_RATE);
    p->show.title =
        written.title.value ? written.title.value : path_name(path_real(&p->memory, p->folder));
    p->show.post = module_load(&p->show.library, (module_source){"post", &post_chain, NULL}, err);
    return p->show.post && build_rows(p, &written, &p->options.overrides, err) &&
           choose_poster(p, &written.poster, err) &&
           project_tracks(p, &written.rows_per_beat, err) &&
           (!p->timeline_path || read_camera_keys(p, err));
}

project *project_open(const char *name, const project_options *options, error *err) {
    arena memory = {0};
    project *p = ARENA_NEW(&memory, project, 1);
    p->memory = memory;
    if (options) p->options = *options;
    if (load(p, name, err)) return p;
    project_close(p);
    return NULL;
}

void project_close(project *p) {
    if (!p) return;
    music_close(p->song);
    music_close(p->stand_in);
    arena_free(&p->memory);
}

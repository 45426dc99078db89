// Finds a production and reads its files, in order.
#include "load/project_parts.h"

#include "engine/post.h"
#include "load/camera_keys.h"
#include "load/file.h"
#include "load/suggest.h"
#include <string.h>

#define TIMELINE_NAME "demo.timeline"

enum { MAX_TIMELINE_BYTES = 4 * MEBIBYTE };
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

static bool read_camera_keys(project *p, error *err) {
    if (!file_exists(path_join(&p->memory, p->folder, CAMERA_KEYS_FILE))) return true;
    const char *path = folder_file(&p->memory, p->folder, CAMERA_KEYS_FILE, "the file",
                                   (place){p->folder, 0}, err);
    char *text = path ? file_read_text(&p->memory, path, CAMERA_KEYS_MOST_BYTES, err) : NULL;
    return text && camera_keys_parse(&p->memory, text, path, &p->show, err);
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
    return p->show.post && project_rows(p, &written, err) &&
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

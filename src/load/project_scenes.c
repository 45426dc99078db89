// Finds scenes, transitions and shaders by name.
#include "load/project_parts.h"

#include "engine/rig.h"
#include "kit/parts.h"
#include "kit/stand_in_beat.h"
#include "load/bundled.h"
#include "load/file.h"
#include "load/native.h"
#include "load/suggest.h"
#include <dlfcn.h>
#include <string.h>
#include <strings.h>

enum { MOST_MODULES = 1000 };

static const shader_source *provide_shader(void *user, const char *path, error *err) {
    project *p = user;
    for (int i = 0; i < p->shaders.count; i++)
        if (strcmp(p->shaders.items[i].path, path) == 0) return &p->shaders.items[i].shader->source;
    const glsl_shader *shader = glsl_load(&p->memory, p->folder, path, GLSL_450, err);
    if (!shader) return NULL;
    *LIST_PUSH(&p->memory, p->shaders) = (project_shader){path, shader};
    return &shader->source;
}

static void provide_sound(void *user, sound_view view, double seconds, float out[SOUND_VIEW_SIZE]) {
    project *p = user;
    music *heard = p->song ? p->song : p->stand_in;

    if (!p->ear)
        p->ear = listener_create(&p->memory,
                                 heard ? samples_heard(music_samples(heard)) : (heard_song){0});
    (p->stand_in ? stand_in_hear : listener_hear)(p->ear, view, seconds, out);
}

asset_provider project_assets(project *p) {
    return (asset_provider){p, provide_shader, glsl_explain, provide_sound, project_graph};
}

// A timeline's keys have no letter case, and two of them are its own.
static bool check_param_names(const module *scene, place at, error *err) {
    for (int i = 0; i < scene->params.count; i++) {
        const char *name = scene->params.items[i].name;
        bool taken = strcasecmp(name, "label") == 0 || strcasecmp(name, "at") == 0;
        for (int k = 0; k < i; k++) taken |= strcasecmp(name, scene->params.items[k].name) == 0;
        if (taken)
            return FAIL_AT(
                err, at,
                "a timeline could not tell the parameter \"%s\" from another key; rename it", name);
    }
    return true;
}

// Wires and the flock bring kit/shot.glsl with them.
static bool wants_rig(const shader_source *shader) {
    return name_find(shader->parts, shader->part_count, shot_part.name) >= 0;
}

int project_add_module(project *p, module_list *list, module_source source, error *err) {
    bool is_scene = list == &p->show.scenes;
    if (is_scene && !source.native && !project_import(p, &source, err)) return -1;
    const glsl_shader *shader =
        !source.native ? (const glsl_shader *)provide_shader(p, source.shader, err) : NULL;
    if (!source.native && !shader) return -1;
    if (is_scene && shader && wants_rig(&shader->source)) source.native = &rigged_scene;
    module *described = module_load(&p->show.library, source, err);
    if (!described) return -1;
    if (!check_param_names(described, (place){shader ? shader->file : source.name, 0}, err))
        return -1;
    if (shader && shader->plain_uniform) {
        error_write(err, shader->plain_uniform_at,
                    "nothing gives \"uniform %s\" a value; write an initial one to make it a "
                    "parameter, or remove it (time, beat and resolution are already declared)",
                    shader->plain_uniform);
        return -1;
    }
    *LIST_PUSH(&p->memory, *list) = described;
    return list->count - 1;
}

static int position_in(const module_list *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i]->source.name, name) == 0) return i;
    return -1;
}

// The name as its file has it. `kind` is "scene" or "transition", and its folder is the plural.
// The folders are listed into `known` once.
static const char *spelling_of(project *p, name_index *known, const char *kind, const char *name,
                               place at, error *err) {
    if (!known->names) {
        name_list names = {0};
        const char *folders[] = {p->folder, orrery_data.shaders};
        for (int i = 0; i < COUNT_OF(folders); i++)
            folder_list(&p->memory, arena_format(&p->memory, "%s/%ss", folders[i], kind), ".frag",
                        &names);
        if (strcmp(kind, "scene") == 0)
            folder_list(&p->memory, path_join(&p->memory, p->folder, "scenes"), ".json", &names);
        *known = name_index_of(&p->memory, names.items, names.count);
    }
    int found = name_index_find(known, name);
    if (found >= 0) return known->names[found];
    error_write(err, at, "no %s \"%s\"", kind, name);
    error_suggest(err, name, known->names, known->count);
    return NULL;
}

static bool has_room_for_module(const project *p, place at, error *err) {
    return p->show.scenes.count + p->show.transitions.count < MOST_MODULES ||
           FAIL_AT(err, at, "this is past the limit of %d scenes and transitions; use some again",
                   MOST_MODULES);
}

static const void *bundled_address(project *p, const char *name) {
    const char *folder = path_real(&p->memory, p->folder);
    for (const bundled_symbol *entry = bundled_symbols; folder && entry->name; entry++) {
        if (strcmp(entry->name, name) != 0) continue;
        const char *home = path_real(
            &p->memory, path_join(&p->memory, orrery_data.productions, entry->production));
        if (home && strcmp(home, folder) == 0) return entry->address;
    }
    return NULL;
}

const void *project_symbol(project *p, const char *name, const char *what, place at, error *err) {
    const void *address = p->library ? NULL : bundled_address(p, name);
    if (address && !(p->options.editing && native_is_newer(p->folder))) return address;
    if (!p->options.native && !path_is_inside(&p->memory, p->folder, orrery_data.productions)) {
        error_write(
            err, at,
            "%s is C, which could do anything that you can; if you trust its author, add --native",
            what);
        return NULL;
    }
    if (!p->library) p->library = native_load(p->folder, err);
    return p->library ? dlsym(p->library, name) : NULL;
}

static const scene_desc *compiled_scene(project *p, const char *name, place at, error *err) {
    const scene_desc *scene =
        project_symbol(p, arena_format(&p->memory, "scene_%s", name),
                       arena_format(&p->memory, "the scene \"%s\"", name), at, err);
    if (p->library && (!scene || !scene->draw))
        error_write(err, at,
                    "scenes/%s/%s.c has no scene; define const scene_desc scene_%s, with a draw",
                    name, name, name);
    return scene && scene->draw ? scene : NULL;
}

static bool has_file(project *p, const char *path) {
    return file_exists(path_join(&p->memory, p->folder, path));
}

// The last resort is one of the built-in scenes.
static const char *scene_file(project *p, const char *name) {
    const char *paths[] = {arena_format(&p->memory, "scenes/%s/%s.frag", name, name),
                           arena_format(&p->memory, "scenes/%s.frag", name),
                           arena_format(&p->memory, "scenes/%s.json", name),
                           arena_format(&p->memory, "scenes/%s/%s.json", name, name)};
    for (int i = 0; i < COUNT_OF(paths); i++)
        if (has_file(p, paths[i])) return paths[i];
    return paths[1];
}

int project_scene(project *p, const char *name, place at, error *err) {
    module_list *scenes = &p->show.scenes;
    if (position_in(scenes, name) < 0)
        name = spelling_of(p, &p->scene_files, "scene", name, at, err);
    if (!name || position_in(scenes, name) >= 0) return name ? position_in(scenes, name) : -1;
    if (!has_room_for_module(p, at, err)) return -1;

    module_source source = {.name = name};
    if (has_file(p, arena_format(&p->memory, "scenes/%s/%s.c", name, name))) {
        source.native = compiled_scene(p, name, at, err);
        if (!source.native) return -1;
    } else {
        source.shader = scene_file(p, name);
    }
    return project_add_module(p, scenes, source, err);
}

int project_transition(project *p, const char *name, place at, error *err) {
    module_list *known = &p->show.transitions;
    if (position_in(known, name) < 0)
        name = spelling_of(p, &p->transition_files, "transition", name, at, err);
    if (!name || position_in(known, name) >= 0) return name ? position_in(known, name) : -1;
    if (!has_room_for_module(p, at, err)) return -1;
    const char *path = arena_format(&p->memory, "transitions/%s.frag", name);
    int added = project_add_module(p, known, (module_source){name, NULL, path}, err);
    // No row sets a transition's parameters, so its initial values are the ones that it runs with.
    if (added >= 0 &&
        !project_link_values(p, known->items[added], known->items[added]->initial, at, err))
        return -1;
    return added;
}

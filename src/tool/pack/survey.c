#include "tool/pack/survey.h"

#include "engine/rig.h"
#include "kit/parts.h"
#include "load/file.h"
#include "load/music_source.h"
#include "load/native.h"
#include "tool/pack/details.h"
#include <string.h>

enum { MOST_SOURCE_BYTES = 16 * MEBIBYTE };

// The post chain's effects: a parameter that turns one on, and its value while that is off.
static const struct {
    const char *param;
    float off;
    unsigned feature;
} switches[] = {
    {"blur", 0, FEATURE_DEFOCUS},       {"ghosts", 0, FEATURE_GHOSTS},
    {"halo", 0, FEATURE_GHOSTS},        {"streaks", 0, FEATURE_STREAKS},
    {"fxaa", 0, FEATURE_FXAA},          {"grade", 0, FEATURE_GRADE},
    {"gradient_top", 1, FEATURE_GRADE}, {"gradient_bottom", 1, FEATURE_GRADE},
};

// Its shaders that only some effects load, by how their paths begin. The first match decides.
static const struct {
    const char *path;
    unsigned features;
} optional_shaders[] = {
    {"post/defocus", FEATURE_DEFOCUS},
    {"post/flare_ghosts", FEATURE_GHOSTS},
    {"post/flare", FEATURE_GHOSTS | FEATURE_STREAKS},
    {"post/graded", FEATURE_GRADE},
    {"post/fxaa", FEATURE_FXAA},
};

// What the production's C must mention to use a feature. A false alarm costs only bytes.
static const struct {
    const char *word;
    unsigned feature;
} telltales[] = {
    {"scene_simulate", FEATURE_SIMULATIONS}, {"GFX_FILTER_", FEATURE_RARE_TEXTURES},
    {"GFX_R32UI", FEATURE_RARE_TEXTURES},    {".images", FEATURE_RARE_TEXTURES},
    {".line ", FEATURE_RARE_TEXTURES},       {".line=", FEATURE_RARE_TEXTURES},
};

static unsigned effect_of(const module *post, int param, int component, float value) {
    const param_desc *desc = &post->params.items[param];
    for (int i = 0; i < COUNT_OF(switches); i++)
        if (strcmp(switches[i].param, desc->name) == 0 && value != switches[i].off &&
            component < (desc->type == PARAM_COLOR ? 3 : 1))
            return switches[i].feature;
    return 0;
}

static unsigned features_of_row(const production *show, const production_row *row) {
    const module *scene = show->scenes.items[row->scene];
    unsigned features =
        scene->source.native && scene->source.native->as_is ? FEATURE_AS_IS : FEATURE_POST;
    if (scene->graph)
        features |= FEATURE_IMPORTS | FEATURE_SIMULATIONS | FEATURE_RARE_TEXTURES;
    else if (scene->source.native && scene->source.native != &rigged_scene)
        features |= FEATURE_C_SCENES;
    if (row->transition >= 0) features |= FEATURE_TRANSITIONS;
    if (row->camera_keys.count) features |= FEATURE_CAMERA_KEYS;
    for (int i = 0; i < 4 * show->post->params.count; i++)
        features |= effect_of(show->post, i / 4, i % 4, row->post[i / 4].numbers[i % 4]);
    for (int i = 0; i < row->overlays.count; i++)
        features |= FEATURE_OVERLAYS | features_of_row(show, &row->overlays.items[i]);
    return features;
}

static unsigned features_of_timeline(const production *show) {
    unsigned features = 0;
    for (int i = 0; i < show->rows.count; i++)
        features |= features_of_row(show, &show->rows.items[i]);
    for (int i = 0; i < show->tracks.count; i++) {
        const param_track *track = &show->tracks.items[i];
        if (track->keys.count) features |= FEATURE_TRACKS;
        for (int k = 0; k < track->keys.count && track->owner == show->post; k++)
            features |=
                effect_of(show->post, track->param, track->component, track->keys.items[k].value);
    }
    return features;
}

static unsigned features_of_music(const project *p) {
    if (!p->song) return p->stand_in ? FEATURE_STAND_IN : 0;
    unsigned stretch = p->stretch > 1 ? FEATURE_STRETCH : 0;
    return music_score(p->song)            ? FEATURE_SCORE | stretch
           : music_formula_frames(p->song) ? FEATURE_SONG_IN_C | stretch
                                           : FEATURE_VORBIS;
}

static void search_c(survey *found, const char *text) {
    found->details_of_c |= details_of_c(text);
    for (int i = 0; i < COUNT_OF(telltales); i++)
        if (strstr(text, telltales[i].word)) found->features |= telltales[i].feature;
    for (const char *word = text; *word && (word = strstr(word + 1, "label")) != NULL;)
        found->reads_labels |= strchr(".>", word[-1]) && strstr(word, "label = ") != word;
}

static bool read_c(arena *memory, survey *found, error *err) {
    name_list files = native_sources(memory, path_real(memory, found->opened->folder));
    for (int i = 0; i < files.count; i++) {
        file_bytes file;
        if (!file_read(memory, files.items[i], MOST_SOURCE_BYTES, &file, err)) return false;
        search_c(found, (const char *)file.bytes);
        if (path_has_extension(files.items[i], ".c"))
            *LIST_PUSH(memory, found->c_files) = files.items[i];
    }
    return true;
}

// Returns whether it is new.
static bool add_name(arena *memory, name_list *names, const char *name) {
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0) return false;
    *LIST_PUSH(memory, *names) = name;
    return true;
}

static bool is_loaded(const survey *found, const module *owner, const program_source *program) {
    for (int i = 0; i < COUNT_OF(optional_shaders) && owner == found->opened->show.post; i++)
        if (strstr(program->paths[1], optional_shaders[i].path) == program->paths[1])
            return survey_has(found, optional_shaders[i].features);
    return true;
}

static surveyed_shader add_shader(arena *memory, survey *found, const char *path,
                                  const shader_source *source) {
    for (int i = 0; i < found->shaders.count; i++)
        if (strcmp(found->shaders.items[i].path, path) == 0) return found->shaders.items[i];
    for (int i = 0; i < source->part_count; i++) add_name(memory, &found->parts, source->parts[i]);
    if (strstr(source->text, "sound_levels")) found->features |= FEATURE_HEARING;
    if (strstr(source->text, "camera_")) found->features |= FEATURE_CAMERAS;
    if (source->is_grid) found->features |= FEATURE_GRIDS;
    if (path_has_extension(path, ".vert") && !strstr(source->text, "covering_corner"))
        found->features |= FEATURE_GEOMETRY;
    return *LIST_PUSH(memory, found->shaders) =
               (surveyed_shader){path, source, ARENA_NEW(memory, bool, source->param_count)};
}

static bool graph_listens(const pass_graph *graph) {
    for (int i = 0; graph && i < graph->pass_count; i++)
        for (int k = 0; k < graph->passes[i].feeds.count; k++)
            if (graph->passes[i].feeds.items[k].kind >= FEED_AUDIO) return true;
    return false;
}

static void add_module(arena *memory, survey *found, module *described) {
    *LIST_PUSH(memory, found->modules) = described;
    if (graph_listens(described->graph)) found->features |= FEATURE_HEARING;
    name_list declared = {0};
    const scene_desc *native = described->source.native;
    if (native && !native->draw && described->params.count) found->features |= FEATURE_PART_PARAMS;
    if (native == &with_wires_part) found->features |= FEATURE_SHADER_WIRES | FEATURE_SIMULATIONS;
    if (native == &with_flock_part) found->features |= FEATURE_SHADER_FLOCK | FEATURE_SIMULATIONS;
    if (native && native->camera) found->features |= FEATURE_CAMERAS;
    for (const param_desc *param = native ? native->params : NULL; param && param->name; param++)
        add_name(memory, &declared, param->name);
    for (int i = 0; i < described->programs.count; i++) {
        const program_source *program = &described->programs.items[i];
        for (int k = 0; k < 2 && is_loaded(found, described, program); k++) {
            surveyed_shader shader =
                add_shader(memory, found, program->paths[k], program->shaders[k]);
            for (int n = 0; n < shader.source->param_count; n++)
                shader.declares[n] |= add_name(memory, &declared, shader.source->params[n].name);
        }
    }
    if (described == found->opened->show.post) found->post_params = declared;
    for (int i = 0; i < described->params.count; i++) {
        param_type type = described->params.items[i].type;
        found->features |= type == PARAM_TEXT    ? FEATURE_TEXT
                           : type == PARAM_IMAGE ? FEATURE_IMAGES
                                                 : 0;
    }
}

// The filters that engine/demo.c loads by itself.
static bool describe_filters(project *p, const survey *found, error *err) {
    bool mixes_bytes = survey_has(found, FEATURE_AS_IS) &&
                       survey_has(found, FEATURE_TRANSITIONS | FEATURE_OVERLAYS);
    const char *paths[] = {
        "post/loading.frag", survey_has(found, FEATURE_OVERLAYS) ? "post/copy.frag" : NULL,
        mixes_bytes ? "post/decode.frag" : NULL, mixes_bytes ? "post/encode.frag" : NULL};
    for (int i = 0; i < COUNT_OF(paths); i++)
        if (paths[i] &&
            !module_load(&p->show.library, (module_source){paths[i], NULL, paths[i]}, err))
            return false;
    return true;
}

static const char *native_name(arena *memory, const survey *found, const module *described) {
    if (described->source.native == &rigged_scene) return "rigged_scene";
    return described == found->opened->show.post ? "post_chain"
           : described->graph                    ? "imported_scene"
                              : arena_format(memory, "scene_%s", described->source.name);
}

bool survey_take(arena *memory, project *p, unsigned wanted, survey *found, error *err) {
    const production *show = &p->show;
    *found = (survey){.opened = p,
                      .features = wanted | features_of_timeline(show) | features_of_music(p)};
    if (survey_has(found, FEATURE_C_SCENES | FEATURE_SONG_IN_C) && !read_c(memory, found, err))
        return false;
    if (!describe_filters(p, found, err)) return false;

    for (int i = 0; i < show->library.modules.count; i++) {
        module *described = show->library.modules.items[i];
        if (described == show->post && !survey_has(found, FEATURE_POST)) continue;
        add_module(memory, found, described);
        if (described->source.native && described->source.native->draw)
            add_name(memory, &found->natives, native_name(memory, found, described));
    }
    return true;
}

int survey_native(const survey *found, const module *described) {
    if (!described->source.native) return 0;
    arena scratch = {0};
    int position = name_find(found->natives.items, found->natives.count,
                             native_name(&scratch, found, described));
    arena_free(&scratch);
    return position + 1;
}

bool survey_keeps_param(const survey *found, const module *owner, const char *name) {
    return owner != found->opened->show.post ||
           name_find(found->post_params.items, found->post_params.count, name) >= 0;
}

minified survey_minify(arena *memory, const survey *found) {
    const char **texts = ARENA_NEW(memory, const char *, found->shaders.count);
    for (int i = 0; i < found->shaders.count; i++) texts[i] = found->shaders.items[i].source->text;
    return minify(memory, &(minify_desc){.sources = texts, .count = found->shaders.count});
}

// Shadertoy and Bonzomatic shaders as scenes of a production, and the music that comes with them.
#include "load/project_parts.h"

#include "engine/imported.h"
#include "kit/stand_in_beat.h"
#include "load/sound_pass.h"
#include <string.h>

const pass_graph *project_graph(void *user, const char *path) {
    const project *p = user;
    for (int i = 0; i < p->imports.count; i++) {
        const import *in = p->imports.items[i];
        if (strcmp(path, in->path) == 0) return &in->picture;
        if (in->sound.pass_count && strcmp(path, in->sound.passes[0].shader) == 0)
            return &in->sound;
    }
    return NULL;
}

bool project_import(project *p, module_source *source, error *err) {
    import_kind kind = import_kind_of(p->folder, source->shader);
    if (kind == IMPORT_NONE) return true;
    const import *in = import_load(&p->memory, p->folder, source->shader, kind, err);
    if (!in || !project_count_picture(p, in->media_bytes, (place){in->file, 0}, err)) return false;
    *LIST_PUSH(&p->memory, p->imports) = in;
    for (int i = 0; i < in->shaders.count; i++)
        *LIST_PUSH(&p->memory, p->shaders) =
            (project_shader){in->shaders.items[i].path, in->shaders.items[i].shader};
    for (int i = 0; i < in->notices.count; i++) project_notice(p, in->notices.items[i]);
    if (in->sound.pass_count && p->timeline_path)
        project_notice(
            p, arena_format(&p->memory,
                            "the Sound pass of %s plays only when that file is given alone; to "
                            "use it here, run orrery render %s -o song.wav",
                            in->file, in->file));
    source->native = &imported_scene;
    return true;
}

bool project_lone_music(project *p, error *err) {
    const import *in = p->imports.count && !p->timeline_path ? p->imports.items[0] : NULL;
    const char *file = !in ? NULL : in->sound.pass_count ? in->file : in->music_file;
    if (!file) return true;
    if (!in->sound.pass_count) p->song = music_share(p->options.song, file, 1, 1);
    if (!p->song)
        p->song = in->sound.pass_count
                      ? sound_pass_open(&p->show.assets, in->sound.passes[0].shader, file, err)
                      : music_open(file, err);
    return p->song != NULL;
}

static void copy_samples(void *all, int64_t first, int count, float *stereo) {
    memcpy(stereo, (float *)all + 2 * first, 2 * (size_t)count * sizeof *stereo);
}

static music *stand_in_music(arena *memory) {
    float *stereo = ARENA_NEW(memory, float, 2 * STAND_IN_FRAMES);
    stand_in_beat(stereo);
    return music_from_source(
        "a stand-in", (audio_source){STAND_IN_FRAMES, MUSIC_RATE, stereo, .make = copy_samples});
}

// A timeline says what its music is, even if that is none.
void project_stand_in_music(project *p) {
    for (int i = 0; i < p->imports.count && !p->song; i++) {
        const import *in = p->imports.items[i];
        if (!in->music_named) continue;
        if (!p->timeline_path) p->stand_in = stand_in_music(&p->memory);
        project_notice(
            p, p->timeline_path
                   ? arena_format(
                         &p->memory,
                         "%s listens to music, and hears silence; set music = in the timeline",
                         in->file)
                   : arena_format(&p->memory,
                                  "%s lacks its music, so a beat that only the shader hears stands "
                                  "in; put %s beside it to use that",
                                  in->file, path_name(in->music_named)));
    }
}

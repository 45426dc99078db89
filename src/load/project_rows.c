// Lays a timeline's rows out in time.
#include "load/project_parts.h"

#include "load/instant.h"
#include "load/score_read.h"
#include <strings.h>

enum { MAX_SECONDS = 6 * 60 * 60 };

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
static bool check_labels(arena *scratch, const timeline *written, error *err) {
    const timeline_row *rows = written->rows.items;
    int count = written->rows.count;
    const char **names = ARENA_NEW(scratch, const char *, 2 * count);
    for (int i = 0; i < count; i++) {
        names[i] = rows[i].label ? rows[i].label : "";
        names[count + i] = rows[i].scene;
    }
    name_index labels = name_index_of(scratch, names, count),
               scenes = name_index_of(scratch, names + count, count);
    for (int i = 0; i < count; i++) {
        const char *label = rows[i].label;
        int other = label ? name_index_find_any_case(&labels, label) : -1;
        if (label && other == i)
            other =
                strcasecmp(label, rows[i].scene) ? name_index_find_any_case(&scenes, label) : -1;
        if (other >= 0)
            return FAIL_AT(err, rows[i].at,
                           "\"%s\" already names the row on line %d; choose another label", label,
                           rows[other].at.line);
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
        if (!build_row(p, line, start_beat, overrides, row, err)) return false;
        if (!below) beat += line->beats;
    }
    show->duration = sync_seconds_at(&show->sync, beat);
    if (!project_music_in_c(p, written, err)) return false;
    if (p->song && show->duration > 60 * MUSIC_MAX_MINUTES &&
        music_frames(p->song) == (int64_t)60 * MUSIC_MAX_MINUTES * MUSIC_RATE)
        project_notice(p, arena_format(&p->memory, "the music stops at the limit of %d minutes",
                                       MUSIC_MAX_MINUTES));
    project_stand_in_music(p);
    return project_check_overrides(p, written, overrides, err);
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

bool project_rows(project *p, const timeline *written, error *err) {
    arena scratch = {0};
    bool ok = check_labels(&scratch, written, err);
    arena_free(&scratch);
    return ok && build_rows(p, written, &p->options.overrides, err) &&
           choose_poster(p, &written->poster, err);
}

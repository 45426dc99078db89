// Lays a timeline's rows out in time.
#include "load/project_parts.h"

#include "load/instant.h"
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
    return build_rows(p, written, &p->options.overrides, err) &&
           choose_poster(p, &written->poster, err);
}

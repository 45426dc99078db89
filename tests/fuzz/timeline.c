// A timeline, from its text to rows with their values; and the editor's changes to its lines.
#include "fuzz.h"

#include "load/text_edit.h"
#include <string.h>

static void check_row(trial *r, const production_row *row) {
    const module *scene = r->show.show.scenes.items[row->scene];
    CHECK(row->start >= 0 && row->duration > 0 && isfinite(row->duration) &&
              row->transition_duration <= row->duration,
          "line %d has impossible times", row->line);
    for (int i = 0; i < scene->params.count; i++)
        CHECK(isfinite(row->values[i].numbers[0]), "line %d has an infinite value", row->line);
    for (int i = 0; i < row->overlays.count; i++) check_row(r, &row->overlays.items[i]);
}

// Whatever value the editor writes into a row reads back as it was.
static void check_editing(trial *r, const timeline_row *row) {
    if (!row->params.count) return;
    const char *value = row->params.items[0].value, *line = "glow 4 # A comment.";
    word_list words;
    line = line_with_value(r->memory, line, "key", value);
    CHECK(words_split(r->memory, line, row->at, &words, &r->err) && words.count == 3 &&
              strcmp(words.items[2].value, value) == 0,
          "\"%s\" was written as %s", value, line);
}

bool fuzz_timeline(trial *r) {
    project *p = &r->show;
    timeline written;
    if (!timeline_parse(r->memory, trial_text(r), FUZZ_FOLDER "/demo.timeline", &written, &r->err))
        return false;
    check_editing(r, written.rows.items);

    p->options.song = p->song;
    p->song = NULL;
    p->show.rows.count = p->show.tracks.count = 0;
    bool ok = project_music(p, &written, &r->err) && project_rows(p, &written, &r->err) &&
              project_tracks(p, &written.rows_per_beat, &r->err);
    music_close(p->song);
    for (int i = 0; ok && i < p->show.rows.count; i++) check_row(r, &p->show.rows.items[i]);
    return ok;
}

// A score, from its text to timed notes and its first samples.
#include "fuzz.h"

#include "kit/mixer.h"
#include "load/score_read.h"

bool fuzz_score(trial *r) {
    enum { FRAMES = 128 };
    score_events song;
    if (!score_read(r->memory, trial_text(r), FUZZ_FOLDER "/song.score", &song, &r->err))
        return false;
    const note_table *table = &song.table;
    for (int i = 1; i < table->row_count; i++)
        CHECK(table->rows[i].seconds > table->rows[i - 1].seconds, "row %d takes no time", i);
    for (int i = 0; i < table->note_count; i++) {
        const music_note *note = &table->notes[i];
        CHECK(note->channel >= 0 && note->channel < SCORE_MAX_CHANNELS &&
                  note->instrument < table->instrument_count && note->pitch < 128 &&
                  (i == 0 || note[-1].seconds <= note->seconds),
              "note %d is out of range or order", i);
    }
    float stereo[2 * FRAMES];
    mixer_render(mixer_create(r->memory, &song), stereo, FRAMES);
    for (int i = 0; i < 2 * FRAMES; i++) CHECK(fabsf(stereo[i]) <= 1, "a sample is %g", stereo[i]);
    return true;
}

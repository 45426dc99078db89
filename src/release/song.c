#include "release/song.h"

#include "kit/stand_in_beat.h"
#include "platform/release/system.h"

static void read_score(score *s, data_cursor *data) {
    float *settings[] = {&s->tempo,       &s->rows_per_beat, &s->gain,
                         &s->reverb_time, &s->echo_beats,    &s->echo_feedback};
    for (int i = 0; i < COUNT_OF(settings); i++) *settings[i] = (float)data_number(data);
    s->instruments =
        data_table(data, INSTRUMENT_LAYOUT, sizeof *s->instruments, &s->instrument_count);
    s->order = data_table(data, ENTRY_LAYOUT, sizeof *s->order, &s->order_count);

    score_pattern *patterns = NULL;
    s->patterns = DATA_ARRAY(data, patterns, s->pattern_count);
    int step_count = 0;
    const score_step *steps = data_table(data, STEP_LAYOUT, sizeof *steps, &step_count);
    for (score_pattern *pattern = patterns; pattern < patterns + s->pattern_count; pattern++) {
        pattern->rows = data_int(data);
        pattern->line_count = data_int(data);
        for (score_line *line = pattern->lines; line < pattern->lines + pattern->line_count;
             line++) {
            line->channel = data_int(data);
            line->instrument = data_int(data);
            line->steps = steps;
            steps += line->step_count = data_int(data);
        }
    }
}

const note_table *song_read(song *s, data_cursor *data) {
    note_table *table = &s->events.table;
    s->frames = data_int(data);
    s->stereo = ARENA_NEW(&s->memory, int16_t, 2 * (s->frames + SPEAKER_BLOCK));
    if (HAS(STRETCH)) s->stretch = data_number(data);
    if (HAS(SONG_IN_C)) s->formula_frames = data_int(data);
    if (HAS(VORBIS)) {
        int size = 0;
        const void *file = data_bytes(data, &size);
        s->recording = vorbis_open(&s->memory, file, size);
    }
    if (HAS(SCORE)) {
        read_score(&s->score, data);
        s->events = score_unroll(&data->memory, &s->score);
        s->mixer = mixer_create(&s->memory, &s->events);
    } else {
        table->rows = data_table(data, MUSIC_ROW_LAYOUT, sizeof *table->rows, &table->row_count);
        table->notes = data_table(data, NOTE_LAYOUT, sizeof *table->notes, &table->note_count);
        table->channel_count = data_int(data);
    }
    const char **names = NULL;
    table->instruments = DATA_ARRAY(data, names, table->instrument_count);
    for (int i = 0; i < table->instrument_count; i++) names[i] = data_text(data);
    return HAS(SCORE) && HAS(STRETCH) ? note_table_slowed(&data->memory, table, s->stretch) : table;
}

static void render(void *user, float *stereo, int frames) {
    song *s = user;
    if (HAS(SCORE)) mixer_render(s->mixer, stereo, frames);
    if (HAS(SONG_IN_C))
        formula_render(song_sample, s->formula_frames, &s->formula_next, stereo, frames);
}

static void make_block(song *s) {
    int frames = HAS(STAND_IN) ? s->frames : SPEAKER_BLOCK;
    if (!s->block) {
        s->block = ARENA_NEW(&s->memory, float, 2 * frames);
        if (HAS(STRETCH))
            s->slow = stretch_create(&s->memory, fourier_fast(&s->memory, STRETCH_WINDOW),
                                     s->stretch, render, s);
    }
    int16_t *rounded = s->stereo + 2 * s->ready;
    if (HAS(VORBIS))
        vorbis_read(s->recording, rounded, frames);
    else if (HAS(STAND_IN))
        stand_in_beat(s->block);
    else if (HAS(STRETCH))
        stretch_render(s->slow, s->block, frames);
    else
        render(s, s->block, frames);
    if (!HAS(VORBIS)) samples_round(s->block, rounded, frames);
    s->ready += frames;
}

void *song_make(void *user) {
    song *s = user;
    while (s->ready < s->frames) make_block(s);
    return NULL;
}

void song_await(void *user, int64_t end) {
    song *s = user;
    while (s->ready < end && s->ready < s->frames) HAS(ONE_THREAD) ? make_block(s) : system_nap();
}

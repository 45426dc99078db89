// Unrolls the order, the patterns and their repeating lines into notes with times.
#include "kit/score.h"

#include "base/details.h"
#include <orrery/maths.h>
#include <stdlib.h>

typedef struct {
    arena *memory;
    const score *source;
    LIST(score_event) events;
    int latest[SCORE_MAX_CHANNELS]; // One more than the index of each channel's latest note.
    float *tempos;                  // Zero where there is no change.
    int first_row, rows, transpose; // Of the pattern being unrolled.
} unrolling;

// A glide needs a note of the same instrument that ends where it begins. Otherwise it is struck.
static void add_note(unrolling *u, score_event event) {
    int latest = u->latest[event.channel];
    if (event.kind == STEP_GLIDE) {
        score_event *from = latest ? &u->events.items[latest - 1] : NULL;
        if (from && from->instrument == event.instrument && from->tick + from->ticks == event.tick)
            from->note.legato = true;
        else
            event.kind = STEP_NOTES;
    }
    *LIST_PUSH(u->memory, u->events) = event;
    u->latest[event.channel] = u->events.count;
}

static void add_step(unrolling *u, const score_line *line, const score_step *step, int row) {
    int row_ticks = score_row_ticks(u->source), origin = u->first_row * row_ticks;
    int start = row * row_ticks, end = start + step->rows * row_ticks;
    if (step->kind == STEP_TEMPO) u->tempos[u->first_row + row] = step->tempo;
    if (USES(HUSH) && step->kind == STEP_HUSH)
        *LIST_PUSH(u->memory, u->events) = (score_event){STEP_HUSH, origin + start, .channel = -1};

    int ticks = step->roll ? row_ticks / step->roll : end - start;
    for (int voice = 0; voice < score_step_width(step); voice++)
        for (int tick = start; tick < end; tick += ticks) {
            score_event event = {
                .kind = step->kind == STEP_GLIDE && !step->roll ? STEP_GLIDE : STEP_NOTES,
                .tick = origin + tick,
                .ticks = ticks,
                .channel = line->channel + voice,
                .instrument = line->instrument,
                .note.pitch = step->kind == STEP_HIT
                                  ? u->source->instruments[line->instrument].hit_pitch
                                  : step->pitches[voice] + u->transpose,
            };
            for (int i = 0; i < 2; i++) {
                float along = (float)(tick + i * ticks) / (float)(u->rows * row_ticks);
                event.note.volume[i] = mix(step->volume[0], step->volume[1], along);
                event.note.filter[i] = mix(step->filter[0], step->filter[1], along);
                event.note.arpeggio[i] = step->arpeggio[i];
            }
            add_note(u, event);
        }
}

static void add_line(unrolling *u, const score_line *line) {
    for (int row = 0; row < u->rows;)
        for (int i = 0; i < line->step_count; row += line->steps[i++].rows)
            add_step(u, line, &line->steps[i], row);
}

static int by_time(const void *first, const void *second) {
    const score_event *a = first, *b = second;
    return a->tick != b->tick ? a->tick - b->tick : a->channel - b->channel;
}

static music_row *time_rows(unrolling *u, int count) {
    music_row *rows = ARENA_NEW(u->memory, music_row, count + 1);
    double per_beat = u->source->rows_per_beat;
    // Counting from the latest change, rather than adding up rows, keeps rounding from growing.
    for (int row = 0, change = 0; row < count; row++) {
        if (u->tempos[row] > 0) change = row;
        u->tempos[row] = u->tempos[change];
        double beats = (row + 1 - change) / per_beat;
        rows[row + 1].seconds = rows[change].seconds + beats * 60 / u->tempos[row];
        rows[row + 1].beat = (row + 1) / per_beat;
    }
    return rows;
}

static double tick_time(const music_row *rows, int row_ticks, int tick) {
    const music_row *row = &rows[tick / row_ticks];
    int part = tick % row_ticks;
    return row->seconds + (part ? (row[1].seconds - row->seconds) * part / row_ticks : 0);
}

score_events score_unroll(arena *memory, const score *source) {
    int row_count = 0, row_ticks = score_row_ticks(source);
    for (int i = 0; i < source->order_count; i++)
        row_count += source->patterns[source->order[i].pattern].rows;

    unrolling u = {memory, source, .tempos = ARENA_NEW(memory, float, row_count + 1)};
    u.tempos[0] = source->tempo;
    for (int i = 0; i < source->order_count; i++, u.first_row += u.rows) {
        const score_pattern *pattern = &source->patterns[source->order[i].pattern];
        u.rows = pattern->rows;
        u.transpose = source->order[i].transpose;
        for (int line = 0; line < pattern->line_count; line++) add_line(&u, &pattern->lines[line]);
    }
    if (u.events.count) qsort(u.events.items, (size_t)u.events.count, sizeof(score_event), by_time);

    music_note *notes = ARENA_NEW(memory, music_note, u.events.count);
    note_table table = {
        .rows = time_rows(&u, row_count),
        .row_count = row_count + 1,
        .notes = notes,
        .instruments = source->instrument_names,
        .instrument_count = source->instrument_count,
        .channel_count = 1,
    };
    for (int i = 0; i < u.events.count; i++) {
        score_event *e = &u.events.items[i];
        e->seconds = tick_time(table.rows, row_ticks, e->tick);
        e->note.seconds =
            (float)(tick_time(table.rows, row_ticks, e->tick + e->ticks) - e->seconds);
        e->note.tick_seconds = 60 / (u.tempos[e->tick / row_ticks] * SCORE_TICKS_PER_BEAT);
        table.channel_count = max_int(table.channel_count, e->channel + 1);
        if (e->kind == STEP_NOTES)
            notes[table.note_count++] =
                (music_note){e->seconds, e->channel, e->instrument, e->note.pitch};
    }
    return (score_events){source, u.events.items, u.events.count, u.tempos, table};
}

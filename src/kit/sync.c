#include "kit/sync.h"

#include <string.h>

const note_table *note_table_slowed(arena *memory, const note_table *table, double factor) {
    music_row *rows = arena_copy(memory, table->rows, (size_t)table->row_count * sizeof *rows);
    music_note *notes = ARENA_NEW(memory, music_note, table->note_count);
    for (int i = 0; i < table->row_count; i++) rows[i].seconds *= factor;
    for (int i = 0; i < table->note_count; i++) {
        notes[i] = table->notes[i];
        notes[i].seconds *= factor;
    }
    note_table *copy = arena_copy(memory, table, sizeof *table);
    copy->rows = rows;
    copy->notes = notes;
    return copy;
}

// A chord is one note-on.
static void add_note(arena *memory, sync_track *track, double seconds) {
    if (!track->count || track->items[track->count - 1] < seconds)
        *LIST_PUSH(memory, *track) = seconds;
}

sync_map sync_map_from(arena *memory, const note_table *table) {
    int instruments = table->instrument_count;
    sync_map sync = {table, ARENA_NEW(memory, sync_track, 2 * instruments + table->channel_count)};
    int *namesake = ARENA_NEW(memory, int, instruments);
    for (int i = 0; i < instruments; i++)
        while (strcmp(table->instruments[namesake[i]], table->instruments[i]) != 0) namesake[i]++;

    for (int i = 0; i < table->note_count; i++) {
        const music_note *note = &table->notes[i];
        add_note(memory, &sync.tracks[2 * instruments + note->channel], note->seconds);
        if (note->instrument < 0 || note->instrument >= instruments) continue;
        add_note(memory, &sync.tracks[namesake[note->instrument]], note->seconds);
        add_note(memory, &sync.tracks[instruments + note->instrument], note->seconds);
    }
    return sync;
}

// The row that holds `value`, in beats or in seconds. Another row always follows it.
static const music_row *row_at(const note_table *table, double value, bool in_beats) {
    int low = 0, high = table->row_count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        const music_row *row = &table->rows[middle];
        if ((in_beats ? row->beat : row->seconds) <= value)
            low = middle;
        else
            high = middle;
    }
    return &table->rows[low];
}

static double seconds_per_beat(const music_row *row) {
    return (row[1].seconds - row->seconds) / (row[1].beat - row->beat);
}

double sync_beat_at(const sync_map *sync, double seconds) {
    const music_row *row = row_at(sync->table, seconds, false);
    return row->beat + (seconds - row->seconds) / seconds_per_beat(row);
}

double sync_seconds_at(const sync_map *sync, double beat) {
    const music_row *row = row_at(sync->table, beat, true);
    return row->seconds + (beat - row->beat) * seconds_per_beat(row);
}

static double last_whole_beat(const sync_map *sync, double seconds) {
    return floor(sync_beat_at(sync, seconds + SYNC_TOLERANCE));
}

double sync_bars_after(const sync_map *sync, double seconds, int bars) {
    enum { BEATS_PER_BAR = 4 };
    return sync_seconds_at(sync, fmax(sync_beat_at(sync, seconds) + BEATS_PER_BAR * bars, 0));
}

float sync_beat_phase(const sync_map *sync, double seconds) {
    return saturate((float)(sync_beat_at(sync, seconds) - last_whole_beat(sync, seconds)));
}

static float gap(double from, double to) { return clamp((float)(to - from), 0, NOTES_NEVER); }

note_times sync_notes(const sync_map *sync, int track, double seconds) {
    if (track == TRACK_SILENT) return (note_times){NOTES_NEVER, NOTES_NEVER, 0};
    if (track == TRACK_BEAT) {
        double beat = last_whole_beat(sync, seconds);
        return (note_times){gap(sync_seconds_at(sync, beat), seconds),
                            gap(seconds, sync_seconds_at(sync, beat + 1)), (int)beat + 1};
    }
    const sync_track *times = &sync->tracks[track];
    int past = 0, high = times->count;
    while (past < high) {
        int middle = (past + high) / 2;
        if (times->items[middle] <= seconds + SYNC_TOLERANCE)
            past = middle + 1;
        else
            high = middle;
    }
    return (note_times){
        .since = past ? gap(times->items[past - 1], seconds) : NOTES_NEVER,
        .until = past < times->count ? gap(seconds, times->items[past]) : NOTES_NEVER,
        .count = past,
    };
}

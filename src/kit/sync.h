// Questions about the music at an instant, answered from its note table: no audio is involved.
#pragma once

#include "kit/note_table.h"
#include <orrery/frame.h>

// Seconds. 356 beats at 125 BPM must be 170.88 s although neither side is exact in binary.
#define SYNC_TOLERANCE 1e-6

// A track is a list of note-on times. First come the instruments by name, where the first of a
// name stands for all that share it; then the instruments by number; then the channels.
enum { TRACK_SILENT = -1, TRACK_BEAT = -2 };

typedef LIST(double) sync_track;

typedef struct {
    const note_table *table;
    sync_track *tracks;
} sync_map;

// A copy in which everything comes `factor` times later.
const note_table *note_table_slowed(arena *memory, const note_table *table, double factor);

sync_map sync_map_from(arena *memory, const note_table *table);

// Past the end of the music, its last tempo holds.
double sync_beat_at(const sync_map *sync, double seconds);
double sync_seconds_at(const sync_map *sync, double beat);
double sync_bars_after(const sync_map *sync, double seconds, int bars); // Never before the start.

float sync_beat_phase(const sync_map *sync, double seconds);
note_times sync_notes(const sync_map *sync, int track, double seconds);

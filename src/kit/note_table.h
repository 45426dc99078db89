// What scenes and the timeline know of the music: when each row and each note begins.
// Plain data, owned by whoever loaded the music.
#pragma once

#include <orrery/song.h>

typedef struct {
    double seconds, beat;
} music_row;

typedef struct {
    double seconds;
    int channel, instrument; // Both count from 0.
    int pitch;               // As MIDI has it: 69 is the A at 440 Hz.
} music_note;

typedef struct {
    const music_row *rows; // At least two, rising in both fields, from (0, 0) to the music's end.
    int row_count;
    const music_note *notes; // In order of time.
    int note_count;
    const char *const *instruments; // Their names, which may be empty.
    int instrument_count, channel_count;
} note_table;

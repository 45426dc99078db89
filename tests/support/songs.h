// Music for tests: opened from text, rendered into the test's memory, and measured.
#pragma once

#include "check.h"
#include "load/music.h"

#define SPACE_TRAVEL_SONG ORRERY_DATA "/productions/space-travel/song.score"

// All three fail the test rather than return NULL.
music *test_music(test *t, const char *path);
music *test_score(test *t, const char *text);
music *test_as_module(test *t, const music *song); // Assembled, then opened by libopenmpt.

typedef struct {
    const float *stereo;
    int frames;
} recording;

recording test_record(test *t, music *song, double seconds);

// Of the two sides' mean.
double recording_at(recording r, int frame);
// The rest take times in seconds.
double recording_peak(recording r, double from, double to);
double recording_amplitude(recording r, double hz, double from, double to); // Of one partial.
double recording_pitch(recording r, double from, double to); // Of a pure tone, as MIDI has it.

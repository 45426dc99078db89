// Music of any kind as the same two things: a table of rows and notes, and stereo samples.
#pragma once

#include "base/error.h"
#include "kit/note_table.h"
#include "kit/pcm.h"
#include "load/audio_file.h"

typedef struct music music;

bool music_knows_extension(const char *path);

// Reads a .score, a tracker module or a recording, and makes its table. No samples are made yet, so
// this is quick.
music *music_open(const char *path, error *err);

// A recording that `source` makes. `path` is for errors.
music *music_from_source(const char *path, audio_source source);

// The first `seconds` of a production's own function: see song.h.
music *music_from_function(const char *path, song_function function, double seconds);

// Paulstretches its samples, before any are made. Its table keeps the times that it had.
void music_stretch(music *song, double factor);

// Multiplies a module's samples, before any are made. False for any other kind of music.
bool music_amplify(music *song, double gain);

// The same music again, samples and all, if `earlier` would sound as `fresh` does: then `fresh` is
// closed. Otherwise `fresh`. Each holder closes what it holds.
music *music_reuse(music *earlier, music *fresh);

// Likewise, to save opening a file: NULL unless the music is of this one, with this stretch and
// gain, and it has not been saved since.
music *music_share(music *song, const char *path, double stretch, double gain);

void music_close(music *song); // Accepts NULL.

const char *music_path(const music *song);
const note_table *music_table(const music *song); // NULL if it is only sound.
int64_t music_frames(const music *song);          // The length, at MUSIC_RATE.

// Makes the next `frames` stereo frames, in [-1, 1], from the start onward. The samples do not
// depend on how the calls divide them. After the end come the last notes' tails, then silence.
void music_render(music *song, float *stereo, int frames);

// A score, assembled as a ProTracker module; or a ProTracker module as it came.
bool music_to_module(const music *song, arena *memory, const uint8_t **bytes, size_t *size,
                     error *err);

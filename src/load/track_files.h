// GNU Rocket's files: a binary .track for each track, and the editors' .rocket XML.
#pragma once

#include "kit/track.h"
#include "load/file.h"

// Of a .rocket file, of all .track files together, and of what an editor sends.
enum { TRACKS_MOST_KEYS = 1000000, TRACKS_MOST_FILE_BYTES = 64 * MEBIBYTE };
#define TRACKS_TOO_MANY_KEYS "the tracks are over the limit of %d keys; thin them out"

typedef struct {
    const char *name;
    key_list keys;
} named_keys;

typedef struct {
    LIST(named_keys) tracks;
    double rows_per_beat; // Zero if the file does not say.
} rocket_document;

// Any of its three shapes. A muted track is read as the one value that the editor plays for it.
bool rocket_file_read(arena *memory, const char *path, rocket_document *document, error *err);

// `sync_NAME.track`, with the name escaped as Rocket's own library does it.
const char *track_file_name(arena *memory, const char *track);

bool track_file_read(arena *memory, const char *path, key_list *keys, error *err);
file_bytes track_file_bytes(arena *memory, const key_list *keys);

// A number that follows keys, as GNU Rocket defines it.
#pragma once

#include <orrery/arena.h>

typedef enum { TRACK_STEP, TRACK_LINEAR, TRACK_SMOOTH, TRACK_RAMP, TRACK_MODES } track_mode;

typedef struct {
    int row;
    float value;
    track_mode mode; // Of the way from this key to the next.
} track_key;

typedef LIST(track_key) key_list; // In order of row, at most one on each.

// There must be a key. Before the first and after the last, its value holds.
double track_value(const key_list *keys, double row);

void track_set_key(arena *memory, key_list *keys, track_key key); // Replaces any on its row.
void track_delete_key(key_list *keys, int row);                   // There need be none.

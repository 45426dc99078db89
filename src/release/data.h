// A release's data, and the cursor that reads it. tool/pack/pen.h writes it, in the same order.
//
// It is one run of numbers, texts and raw bytes, with no names and nothing to check. A number is
// written in decimal and followed by a space: the few digits that an author typed compress far
// better than the 32 bits of the nearest float.
#pragma once

#include "engine/production.h"
#include "kit/score.h"
#include "kit/track.h"

// `orrery pack` generates these. Modules name their C by its position in the second.
extern const char release_data[];
extern const scene_desc *const release_natives[];

// A table of structs is written a column at a time, since a column's values are alike. Its layout
// has a letter for each field: int, byte, float or double, or _ for a byte of padding. A capital
// is an int that is written as the step from the one above it.
#define KEY_LAYOUT "Ifi"
#define CAMERA_KEY_LAYOUT "ffffffffffffff"
#define STEP_LAYOUT "iibbbbbbbbb___fffff"
#define ENTRY_LAYOUT "ii"
#define INSTRUMENT_LAYOUT "ifffffffffffffffffffffffffffffffffffffffffi"
#define MUSIC_ROW_LAYOUT "dd"
#define NOTE_LAYOUT "diii____"

// In bytes. Zero for the layout's end.
static inline size_t layout_field_size(char letter) {
    return letter == 'd' ? 8 : letter == 'b' || letter == '_' ? 1 : letter ? 4 : 0;
}

typedef struct {
    const char *next;
    arena memory;
} data_cursor;

double data_number(data_cursor *data);
int data_int(data_cursor *data);
const char *data_text(data_cursor *data);
const void *data_bytes(data_cursor *data, int *size); // Which are not aligned.
void *data_table(data_cursor *data, const char *layout, size_t item_size, int *count);

#define DATA_LIST(data, layout, list)                                                              \
    ((list).items = data_table(data, layout, sizeof *(list).items, &(list).count))

// Reads a count, and makes room for that many.
void *data_array(data_cursor *data, size_t item_size, int *count);
#define DATA_ARRAY(data, items, count) ((items) = data_array(data, sizeof *(items), &(count)))

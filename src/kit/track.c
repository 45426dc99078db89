#include "kit/track.h"

#include <string.h>

// How many keys are at or before `row`.
static int keys_up_to(const key_list *keys, double row) {
    int past = 0, high = keys->count;
    while (past < high) {
        int middle = (past + high) / 2;
        if (keys->items[middle].row <= row)
            past = middle + 1;
        else
            high = middle;
    }
    return past;
}

double track_value(const key_list *keys, double row) {
    int past = keys_up_to(keys, row);
    if (past == 0) return keys->items[0].value;
    const track_key *from = &keys->items[past - 1], *to = from + 1;
    if (past == keys->count) return from->value;
    double u = (row - from->row) / ((double)to->row - from->row);
    const double weights[TRACK_MODES] = {0, u, u * u * (3 - 2 * u), u * u};
    return from->value + ((double)to->value - from->value) * weights[from->mode];
}

void track_set_key(arena *memory, key_list *keys, track_key key) {
    track_delete_key(keys, key.row);
    int at = keys_up_to(keys, key.row);
    LIST_PUSH(memory, *keys);
    memmove(keys->items + at + 1, keys->items + at, (size_t)(keys->count - 1 - at) * sizeof key);
    keys->items[at] = key;
}

void track_delete_key(key_list *keys, int row) {
    int past = keys_up_to(keys, row);
    if (past == 0 || keys->items[past - 1].row != row) return;
    memmove(keys->items + past - 1, keys->items + past,
            (size_t)(keys->count-- - past) * sizeof *keys->items);
}

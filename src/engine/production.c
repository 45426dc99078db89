#include "engine/production.h"

int production_row_at(const production *show, double seconds) {
    int low = 0, high = show->rows.count;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (show->rows.items[middle].start <= seconds + SYNC_TOLERANCE)
            low = middle;
        else
            high = middle;
    }
    return low;
}

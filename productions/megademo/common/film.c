#include "film.h"

#include <string.h>

static int value_of(char digit) { return (int)strcspn(FILM_COUNTS, (const char[]){digit, 0}); }

int mega_decode(canvas cells, const char *records, int length) {
    int cursor = 0;
    for (const char *p = records; p < records + length; p += *p == 'R' ? 3 : 2) {
        if (*p == 'R') {
            cursor = (36 * value_of(p[1]) + value_of(p[2])) * cells.width;
            continue;
        }
        for (int end = cursor + value_of(p[1]) + 1; cursor < end; cursor++)
            if (*p != 'Q') canvas_plot(cells, cursor % cells.width, cursor / cells.width, *p - 'A');
    }
    return cursor;
}

#include "load/suggest.h"

#include "load/folders.h"
#include <ctype.h>
#include <limits.h>
#include <orrery/maths.h>
#include <string.h>

enum { LONGEST_NAME = 63, MOST_LISTED = 24 };

// Levenshtein distance, ignoring letter case.
static int edit_distance(const char *a, const char *b) {
    int row[LONGEST_NAME + 1], length = (int)strnlen(b, LONGEST_NAME);
    for (int j = 0; j <= length; j++) row[j] = j;
    for (int i = 0; a[i] && i < LONGEST_NAME; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int swap =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(swap, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void error_suggest(error *err, const char *wrong, const char *const *names, int count) {
    int best = 0, least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int distance = edit_distance(wrong, names[i]);
        if (distance < least) best = i, least = distance;
    }
    if (least <= 1 + (int)strnlen(wrong, LONGEST_NAME) / 3) {
        error_append(err, "; did you mean \"%s\"?", names[best]);
        return;
    }
    error_append(err, count ? "; choose from " : "; there are none to choose from");
    for (int i = 0, listed = 0; i < count; i++) {
        if (!*names[i] || name_find(names, i, names[i]) >= 0) continue;
        error_append(err, "%s%s", listed ? ", " : "", listed < MOST_LISTED ? names[i] : "...");
        if (listed++ == MOST_LISTED) break;
    }
}

int name_choose(const char *const *names, int count, const char *name, const char *what, place at,
                error *err) {
    int found = name_find(names, count, name);
    if (found >= 0) return found;
    error_write(err, at, "no %s \"%s\"", what, name);
    error_suggest(err, name, names, count);
    return -1;
}

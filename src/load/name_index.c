#include "load/name_index.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef const char *const *name_slot;
typedef int (*comparison)(const char *, const char *);

static int order_of(const name_slot *a, const name_slot *b, comparison compare) {
    int order = compare(**a, **b);
    return order ? order : (int)(*a - *b);
}

static int exactly(const void *a, const void *b) { return order_of(a, b, strcmp); }
static int in_any_case(const void *a, const void *b) { return order_of(a, b, strcasecmp); }

static name_slot *sorted(arena *memory, const char *const *names, int count,
                         int (*order)(const void *, const void *)) {
    name_slot *slots = ARENA_NEW(memory, name_slot, count);
    for (int i = 0; i < count; i++) slots[i] = &names[i];
    qsort(slots, (size_t)count, sizeof *slots, order);
    return slots;
}

name_index name_index_of(arena *memory, const char *const *names, int count) {
    return (name_index){names, count, sorted(memory, names, count, exactly),
                        sorted(memory, names, count, in_any_case)};
}

static int search(const name_index *index, const name_slot *slots, const char *name,
                  comparison compare) {
    int low = 0, high = index->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (compare(*slots[middle], name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < index->count && !compare(*slots[low], name) ? (int)(slots[low] - index->names)
                                                             : -1;
}

int name_index_find_any_case(const name_index *index, const char *name) {
    return search(index, index->any_case, name, strcasecmp);
}

int name_index_find(const name_index *index, const char *name) {
    int found = search(index, index->exact, name, strcmp);
    return found >= 0 ? found : name_index_find_any_case(index, name);
}

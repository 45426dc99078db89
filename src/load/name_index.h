// Names put in order once, for when there are many of them and many are looked up.
#pragma once

#include <orrery/arena.h>

typedef struct {
    const char *const *names;
    int count;
    const char *const **exact, *const **any_case; // Into `names`, in each kind of order.
} name_index;

// `names` must outlast it.
name_index name_index_of(arena *memory, const char *const *names, int count);

// Both give the position of the first that matches, or -1. The first agrees with name_find.
int name_index_find(const name_index *index, const char *name);
int name_index_find_any_case(const name_index *index, const char *name);

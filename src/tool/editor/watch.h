// Notices that a production's files, or Orrery's own shaders, have been saved.
//
// It compares what the files look like now with how they looked, so it is the same to it whether an
// editor writes in place, renames over the file or deletes it first.
#pragma once

#include "load/project.h"

typedef struct {
    arena memory;
    const char *folder;
    name_list others; // Files in use that are not known by their extensions.
    uint64_t settled;
    double looked_at;
} watch;

void watch_follow(watch *w, const project *p);  // At first, and after each reload.
void watch_site(watch *w, project_site site);   // In place of that, while it has never loaded.
void watch_fault(watch *w, const error *fault); // Also the file that this names, until then.
void watch_accept(watch *w);                    // The files as they are now are no news.

// True once for each change, when the files have then been still for a moment.
bool watch_poll(watch *w);

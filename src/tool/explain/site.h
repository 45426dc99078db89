// A site's files, made in memory and then put into a folder all together.
//
// The folder keeps a list of what was written there, with a hash of each. Only a file that is on
// the list, and unchanged, is ever replaced or removed.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>

#define SITE_STILLS "stills/" // The only subfolder.

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
} site_file;

typedef struct {
    arena *memory;
    LIST(site_file) files;
} site;

void site_add(site *s, const char *name, const void *bytes, size_t size); // Nothing is copied.
void site_add_text(site *s, const char *name, const char *text);

// Finds out before the work is done that the folder cannot take a site.
bool site_check(arena *memory, const char *folder, error *err);

// On failure, and on Ctrl-C, an earlier site stays whole.
bool site_write(const site *made, const char *folder, error *err);

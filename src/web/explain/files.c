// A module has no file system. These three functions of libc are all that the loader asks of one.
#include "web/explain/files.h"

#include <errno.h>
#include <limits.h>
#include <orrery/arena.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *path, *first;
    char *text;
} held_file;

// libc's functions take no context, so this cannot belong to one.
static struct {
    arena memory;
    LIST(held_file) all;
} held;

// There are no links, and every folder exists. The loader always gives `resolved`.
char *realpath(const char *name, char *resolved) {
    if (strlen(name) + 1 >= PATH_MAX) return NULL;
    char *end = resolved;
    for (size_t length = 0; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            while (end > resolved && *--end != '/') continue;
        } else if (length > 1 || (length && *name != '.')) {
            *end++ = '/';
            end = (char *)memcpy(end, name, length) + length;
        }
    }
    *end = '\0';
    return resolved;
}

static held_file *find(const char *path) {
    char real[PATH_MAX];
    bool is_named = realpath(path, real) != NULL;
    for (int i = 0; i < held.all.count && is_named; i++)
        if (strcmp(held.all.items[i].path, real) == 0) return &held.all.items[i];
    errno = ENOENT;
    return NULL;
}

int stat(const char *file, struct stat *buf) {
    const held_file *found = find(file);
    if (found) *buf = (struct stat){.st_mode = S_IFREG, .st_size = (off_t)strlen(found->text)};
    return found ? 0 : -1;
}

FILE *fopen(const char *filename, const char *modes) {
    const held_file *found = find(filename);
    return found ? fmemopen(found->text, strlen(found->text) + 1, modes) : NULL;
}

void files_write(const char *path, const char *text) {
    held_file *file = find(path);
    if (!file) {
        file = LIST_PUSH(&held.memory, held.all);
        file->path = arena_format(&held.memory, "%s", path);
        file->first = arena_format(&held.memory, "%s", text);
    }
    free(file->text);
    file->text = strdup(text);
}

bool files_is_edited(const char *path) {
    const held_file *file = find(path);
    return file && strcmp(file->text, file->first) != 0;
}

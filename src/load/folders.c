#include "load/folders.h"

#include "load/file.h"
#include "load/name_index.h"
#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

data_folders orrery_data = {ORRERY_DATA, ORRERY_DATA "/shaders", ORRERY_DATA "/productions"};

const char *data_path(arena *memory, const char *name) {
    return path_join(memory, orrery_data.root, name);
}

const char *path_join(arena *memory, const char *folder, const char *name) {
    if (name[0] == '/' || strcmp(folder, ".") == 0) return arena_format(memory, "%s", name);
    return arena_format(memory, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(arena *memory, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    return length ? arena_string(memory, path, length > 1 ? length - 1 : 1) : ".";
}

const char *path_real(arena *memory, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? arena_format(memory, "%s", real) : NULL;
}

bool path_is_inside(arena *memory, const char *path, const char *folder) {
    const char *file = path_real(memory, path), *root = path_real(memory, folder);
    if (!file || !root) return false;
    const char *prefix = path_join(memory, root, "");
    return strncmp(file, prefix, strlen(prefix)) == 0;
}

const char *folder_file(arena *memory, const char *folder, const char *name, const char *what,
                        place at, error *err) {
    const char *path = path_join(memory, folder, name);
    if (!file_exists(path))
        error_write(err, at, "%s \"%s\" is not there; put it in the production's folder", what,
                    name);
    else if (!path_is_inside(memory, path, folder))
        error_write(err, at, "%s \"%s\" is outside the production's folder; copy it in", what,
                    name);
    else
        return path;
    return NULL;
}

int name_find(const char *const *names, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (strcmp(names[i], name) == 0) return i;
    for (int i = 0; i < count; i++)
        if (strcasecmp(names[i], name) == 0) return i;
    return -1;
}

static void drop_repeats(name_list *names) {
    arena scratch = {0};
    const char **all = arena_copy(&scratch, names->items, sizeof *all * (size_t)names->count);
    name_index index = name_index_of(&scratch, all, names->count);
    names->count = 0;
    for (int i = 0; i < index.count; i++)
        if (name_index_find(&index, all[i]) == i) names->items[names->count++] = all[i];
    arena_free(&scratch);
}

void folder_list(arena *memory, const char *folder, const char *extension, name_list *names) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *dot = strrchr(name, '.');
        bool matches = dot && strcmp(dot, extension) == 0;
        if (name[0] != '.' && (matches || folder_exists(path_join(memory, folder, name))))
            *LIST_PUSH(memory, *names) =
                arena_string(memory, name, matches ? (size_t)(dot - name) : strlen(name));
        free(entries[i]);
    }
    free(entries);
    drop_repeats(names);
}

name_list folder_tree(arena *memory, const char *folder) {
    enum { MOST_ENTRIES = 20000, CROWDED = 1000 };
    name_list folders = {0}, files = {0};
    *LIST_PUSH(memory, folders) = folder;
    for (int next = 0; next < folders.count && folders.count + files.count < MOST_ENTRIES; next++) {
        struct dirent **entries = NULL;
        int count = scandir(folders.items[next], &entries, NULL, alphasort);
        for (int i = 0; i < count; i++) {
            const char *path = path_join(memory, folders.items[next], entries[i]->d_name);
            struct stat info;
            if ((next == 0 || count < CROWDED) && entries[i]->d_name[0] != '.' &&
                folders.count + files.count < MOST_ENTRIES && lstat(path, &info) == 0) {
                name_list *list = S_ISDIR(info.st_mode) ? &folders : &files;
                *LIST_PUSH(memory, *list) = path;
            }
            free(entries[i]);
        }
        free(entries);
    }
    return files;
}

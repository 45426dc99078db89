// Where a production's files are looked for: its own folder first, then Orrery's shaders/.
// Nothing outside those two is ever opened for it, by any path or link, since it may be a
// stranger's.
#pragma once

#include "base/error.h"
#include <orrery/arena.h>

// Where Orrery's own files are: in the checkout that it was built in, unless it is installed.
typedef struct {
    const char *root, *shaders, *productions;
} data_folders;

extern data_folders orrery_data; // Only `main` changes it, before all else.

const char *data_path(arena *memory, const char *name); // Within the root.

typedef LIST(const char *) name_list;

// `folder/name`, or just `name` if that is absolute or the folder is ".".
const char *path_join(arena *memory, const char *folder, const char *name);
const char *path_folder(arena *memory, const char *path);
const char *path_name(const char *path);

// With links and dots resolved. NULL if there is no such file.
const char *path_real(arena *memory, const char *path);
bool path_is_inside(arena *memory, const char *path, const char *folder);

// The file that `name`, written at `at`, means in the production. `what` is "the music" or the
// like.
const char *folder_file(arena *memory, const char *folder, const char *name, const char *what,
                        place at, error *err);

// Appends, in order and without repeats, the names of the folder's subfolders and of its files
// with this extension, which is dropped.
void folder_list(arena *memory, const char *folder, const char *extension, name_list *names);

// The paths of the files under a folder, nearest first. Left out are hidden ones, links to folders,
// subfolders of 1,000 entries or more (frames of a film, say), and all after the first 20,000.
name_list folder_tree(arena *memory, const char *folder);

// The position of a name, in any letter case if there is no exact match. -1 if there is none.
int name_find(const char *const *names, int count, const char *name);

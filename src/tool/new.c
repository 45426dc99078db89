// orrery new: copies the starter production into a folder, over nothing.
#include "tool/verbs.h"

#include "load/file.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// Both add what they make to `made`.
static bool make_folder(arena *memory, const char *path, name_list *made, error *err) {
    if (folder_exists(path)) return true;
    if (!make_folder(memory, path_folder(memory, path), made, err)) return false;
    if (folder_exists(path)) return true; // It ended with a slash.
    if (mkdir(path, 0777) != 0)
        return FAIL_AT(err, ((place){path, 0}), "cannot make this folder (%s); choose another",
                       strerror(errno));
    *LIST_PUSH(memory, *made) = path;
    return true;
}

static bool copy(arena *memory, const char *from, const char *to, name_list *made, error *err) {
    file_bytes file;
    if (!file_read(memory, from, MEBIBYTE, &file, err) ||
        !make_folder(memory, path_folder(memory, to), made, err))
        return false;
    FILE *stream = fopen(to, "wbx");
    if (stream) *LIST_PUSH(memory, *made) = to;
    bool written = stream && fwrite(file.bytes, 1, file.size, stream) == file.size;
    return (stream && fclose(stream) == 0 && written) ||
           FAIL_AT(err, ((place){to, 0}), "cannot make it (%s); choose another folder",
                   strerror(errno));
}

bool verb_new(const options *o, error *err) {
    arena memory = {0};
    const char *starter = data_path(&memory, "starter");
    name_list files = folder_tree(&memory, starter), made = {0};
    bool ok = *o->production ? files.count > 0 || FAIL(err, "%s is gone; restore it", starter)
                             : FAIL(err, "the folder's name is empty; write orrery new my-demo");
    for (int i = 0; i < files.count && ok; i++) {
        const char *to = path_join(&memory, o->production, files.items[i] + strlen(starter) + 1);
        ok = copy(&memory, files.items[i], to, &made, err);
    }
    while (!ok && made.count) remove(made.items[--made.count]);
    if (ok)
        printf("Made a production. Open it with `orrery edit %s`, and change any of its files.\n",
               o->production);
    arena_free(&memory);
    return ok;
}

#include "load/cache.h"

#include "load/file.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *cache_folder(arena *memory, const char *name) {
    const char *own = getenv("ORRERY_CACHE"), *all = getenv("XDG_CACHE_HOME"),
               *home = getenv("HOME");
    if (own)
        return *own ? arena_format(memory, "%s%s/%s", *own == '/' ? "" : "./", own, name) : NULL;
    if (all && *all == '/') return arena_format(memory, "%s/orrery/%s", all, name);
    return home && *home == '/' ? arena_format(memory, "%s/.cache/orrery/%s", home, name) : NULL;
}

bool cache_make_folder(const char *path) {
    arena scratch = {0};
    if (mkdir(path, 0700) != 0 && errno == ENOENT && strchr(path, '/') &&
        cache_make_folder(path_folder(&scratch, path)))
        mkdir(path, 0700);
    arena_free(&scratch);
    return folder_exists(path) && access(path, W_OK) == 0;
}

uint64_t cache_program_identity(void) { return file_stamp("/proc/self/exe"); }

#include "tool/output.h"

#include "load/folders.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool output_refuse(const char *path, int cause, error *err) {
    return FAIL_AT(err, ((place){path, 0}), "cannot write it (%s); %s", strerror(cause),
                   cause == ENOENT   ? "make its folder first"
                   : cause == ENOSPC ? "make room"
                                     : "choose another place");
}

bool output_check(const char *path, error *err) {
    struct stat info;
    bool exists = stat(path, &info) == 0;
    if (exists && !S_ISREG(info.st_mode))
        return FAIL_AT(err, ((place){path, 0}), "this is not a plain file; choose another name");
    arena scratch = {0};
    bool writable = access(exists ? path : path_folder(&scratch, path), W_OK) == 0;
    int cause = errno;
    arena_free(&scratch);
    return writable || output_refuse(path, cause, err);
}

bool output_begin(output_file *file, const char *path, error *err) {
    if (!output_check(path, err)) return false;
    file->path = path;
    // Replace what a link points to, not the link.
    if (!realpath(path, file->target)) snprintf(file->target, sizeof file->target, "%s", path);
    int folder_length = (int)(path_name(file->target) - file->target);
    snprintf(file->temporary, sizeof file->temporary, "%.*s.orrery-%d.part", folder_length,
             file->target, (int)getpid());

    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &file->signals_before);
    file->stream = fopen(file->temporary, "w+bx");
    if (!file->stream) {
        int cause = errno;
        pthread_sigmask(SIG_SETMASK, &file->signals_before, NULL);
        return output_refuse(path, cause, err);
    }
    struct stat before;
    if (stat(file->target, &before) == 0) fchmod(fileno(file->stream), before.st_mode & 0777);
    return true;
}

bool output_finish(output_file *file, bool complete, error *err) {
    complete = complete && !ferror(file->stream);
    complete = fclose(file->stream) == 0 && complete && rename(file->temporary, file->target) == 0;
    int cause = errno;
    if (!complete) remove(file->temporary);
    pthread_sigmask(SIG_SETMASK, &file->signals_before, NULL);
    return complete || output_refuse(file->path, cause, err);
}

bool output_write(const char *path, const void *bytes, size_t size, error *err) {
    output_file file;
    return output_begin(&file, path, err) &&
           output_finish(&file, fwrite(bytes, 1, size, file.stream) == size, err);
}

#include "load/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <xxhash.h>

bool file_exists(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

bool folder_exists(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

uint64_t file_stamp(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) return 0;
    const int64_t facts[] = {info.st_ctim.tv_sec, info.st_ctim.tv_nsec, info.st_size,
                             (int64_t)info.st_ino};
    return XXH3_64bits(facts, sizeof facts);
}

bool file_read(arena *memory, const char *path, size_t limit, file_bytes *file, error *err) {
    place at = {path, 0};
    struct stat info;
    if (stat(path, &info) != 0) return FAIL_AT(err, at, "%s; check the path", strerror(errno));
    if (!S_ISREG(info.st_mode)) return FAIL_AT(err, at, "this is not a file; check the path");
    if ((size_t)info.st_size > limit)
        return FAIL_AT(err, at, "the file is over the limit of %zu MiB; make it smaller",
                       limit / MEBIBYTE);

    FILE *stream = fopen(path, "rb");
    if (!stream) return FAIL_AT(err, at, "cannot read it: %s", strerror(errno));
    file->bytes = arena_alloc(memory, (size_t)info.st_size + 1);
    file->size = fread(file->bytes, 1, (size_t)info.st_size, stream);
    bool ok = !ferror(stream) || FAIL_AT(err, at, "cannot read it: %s", strerror(errno));
    fclose(stream);
    return ok;
}

char *file_read_text(arena *memory, const char *path, size_t limit, error *err) {
    file_bytes file;
    if (!file_read(memory, path, limit, &file, err)) return NULL;
    if (memchr(file.bytes, 0, file.size)) {
        error_write(err, (place){path, 1}, "this is UTF-16 or not text at all; save it as UTF-8");
        return NULL;
    }
    return text_tidy((char *)file.bytes);
}

char *text_tidy(char *text) {
    char *out = text;
    const char *in = strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? text + 3 : text;
    for (; *in; in++) {
        if (strncmp(in, "\xC2\xA0", 2) == 0)
            *out++ = ' ', in++;
        else if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}

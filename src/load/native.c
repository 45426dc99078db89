#include "load/native.h"

#include "load/cache.h"
#include "load/file.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <inttypes.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <xxhash.h>

enum { MAX_SOURCE_BYTES = 16 * MEBIBYTE, AT_ONCE = 4 };

typedef struct {
    pid_t id;
    const char *made, *unfinished, *log;
} job;

typedef struct {
    arena memory;
    const char *folder, *work; // The production's, and where the results go.
    name_list wanted;          // All the files in `work` that this build uses.
    LIST(job) jobs;
    int finished;
    error *err;
    bool ok;
} build;

static void finish_job(build *b) {
    const job *done = &b->jobs.items[b->finished++];
    int status = 0;
    if (waitpid(done->id, &status, 0) == done->id && status == 0) {
        rename(done->unfinished, done->made);
    } else if (b->ok) {
        const char *log = file_read_text(&b->memory, done->log, MEBIBYTE, b->err);
        // The compiler's first complaint is already `file:line: what`.
        const char *first = log ? strstr(log, "error") : NULL;
        while (first && first > log && first[-1] != '\n') first--;
        if (log) error_write(b->err, (place){0}, "%.1500s", first ? first : log);
        b->ok = false;
    }
    remove(done->unfinished);
    remove(done->log);
}

// Starts the compiler on `arguments`, unless an earlier build left the result. Returns its path.
static const char *make(build *b, uint64_t hash, const char *extension, name_list arguments) {
    job next = {.made = arena_format(&b->memory, "%s/%016" PRIx64 "%s", b->work, hash, extension)};
    *LIST_PUSH(&b->memory, b->wanted) = next.made;
    if (!b->ok || file_exists(next.made)) return next.made;
    if (b->jobs.count - b->finished == AT_ONCE) finish_job(b);
    next.unfinished = arena_format(&b->memory, "%s.%d", next.made, (int)getpid());
    next.log = arena_format(&b->memory, "%s.log", next.unfinished);
    *LIST_PUSH(&b->memory, arguments) = "-o";
    *LIST_PUSH(&b->memory, arguments) = next.unfinished;
    *LIST_PUSH(&b->memory, arguments) = NULL;

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, next.log, O_WRONLY | O_CREAT, 0600);
    int fault = posix_spawnp(&next.id, "cc", &files, NULL, (char **)arguments.items, environ);
    posix_spawn_file_actions_destroy(&files);
    if (!fault)
        *LIST_PUSH(&b->memory, b->jobs) = next;
    else if (b->ok)
        b->ok = FAIL(b->err, "cannot run cc (%s); install a C compiler", strerror(fault));
    return next.made;
}

static name_list command(build *b, const char *const *words, int count) {
    return (name_list){arena_copy(&b->memory, words, (size_t)count * sizeof *words), count, count};
}

static uint64_t hash_file(build *b, const char *path, uint64_t seed) {
    file_bytes file = {0};
    b->ok = b->ok && file_read(&b->memory, path, MAX_SOURCE_BYTES, &file, b->err);
    return XXH3_64bits_withSeed(file.bytes, file.size,
                                XXH3_64bits_withSeed(path, strlen(path), seed));
}

static bool is_c(const char *path) {
    return path_has_extension(path, ".c") || path_has_extension(path, ".h");
}

name_list native_sources(arena *memory, const char *folder) {
    name_list files = folder_tree(memory, folder), included = {0}, sources = {0};
    for (int i = 0; i < files.count; i++) {
        const char *text = is_c(files.items[i]) ? file_read_text(memory, files.items[i],
                                                                 MAX_SOURCE_BYTES, &(error){0})
                                                : NULL;
        while (text && (text = strstr(text, "include \"")) != NULL) {
            text += strlen("include \"");
            *LIST_PUSH(memory, included) =
                path_name(arena_string(memory, text, strcspn(text, "\"\n")));
        }
    }
    for (int i = 0; i < files.count; i++)
        if (is_c(files.items[i]) ||
            name_find(included.items, included.count, path_name(files.items[i])) >= 0)
            *LIST_PUSH(memory, sources) = files.items[i];
    return sources;
}

static uint64_t hash_includes(build *b, name_list files) {
    uint64_t hash = cache_program_identity();
    for (int i = 0; i < files.count; i++)
        if (!path_has_extension(files.items[i], ".c")) hash = hash_file(b, files.items[i], hash);
    return hash;
}

static const char *make_library(build *b) {
    name_list files = native_sources(&b->memory, b->folder);
    uint64_t headers = hash_includes(b, files), all = 0;

    // -Bsymbolic: its own functions win over the bundled productions' of the same names.
    const char *link_words[] = {"cc", "-shared", "-Wl,-Bsymbolic"};
    name_list link = command(b, link_words, COUNT_OF(link_words));
    for (int i = 0; i < files.count; i++) {
        if (!path_has_extension(files.items[i], ".c")) continue;
        const char *source = files.items[i];
        if (strchr("-@", *source))
            source = arena_format(&b->memory, "./%s", source); // Not an option.
        uint64_t hash = hash_file(b, source, headers);
        const char *words[] = {"cc",
                               "-std=c11",
                               "-O2",
                               "-fPIC",
                               "-ffp-contract=off",
                               "-fno-math-errno",
                               "-Werror=implicit-function-declaration",
                               arena_format(&b->memory, "-I%s/include", orrery_data.root),
                               arena_format(&b->memory, "-I%s", path_real(&b->memory, b->folder)),
                               "-c",
                               source};
        const char *object = make(b, hash, ".o", command(b, words, COUNT_OF(words)));
        *LIST_PUSH(&b->memory, link) = object;
        all = XXH3_64bits_withSeed(&hash, sizeof hash, all);
    }
    while (b->finished < b->jobs.count) finish_job(b);
    *LIST_PUSH(&b->memory, link) = "-lm";
    const char *library = make(b, all, ".so", link);
    while (b->finished < b->jobs.count) finish_job(b);
    return library;
}

void *native_load(const char *folder, error *err) {
    build b = {.folder = folder, .err = err, .ok = true};
    const char *real = path_real(&b.memory, folder);
    char temporary[] = "/tmp/orrery-XXXXXX";
    b.work = cache_folder(
        &b.memory, arena_format(&b.memory, "native/%016" PRIx64, XXH3_64bits(real, strlen(real))));
    if (!b.work || !cache_make_folder(b.work)) b.work = mkdtemp(temporary);
    b.ok = b.work || FAIL(err, "there is nowhere to compile the C; make /tmp writable");

    const char *path = b.ok ? make_library(&b) : NULL;
    void *library = b.ok ? dlopen(path, RTLD_NOW | RTLD_LOCAL) : NULL;
    if (b.ok && !library)
        error_write(err, (place){folder, 0}, "its C does not load: %s", dlerror());

    bool keeps = b.work != temporary;
    name_list made =
        b.work && (library || !keeps) ? folder_tree(&b.memory, b.work) : (name_list){0};
    for (int i = 0; i < made.count; i++)
        if (!keeps || name_find(b.wanted.items, b.wanted.count, made.items[i]) < 0)
            remove(made.items[i]);
    if (!keeps) rmdir(temporary);
    arena_free(&b.memory);
    return library;
}

bool native_is_newer(const char *folder) {
    arena scratch = {0};
    name_list files = folder_tree(&scratch, folder);
    struct stat program, file;
    bool known = stat("/proc/self/exe", &program) == 0, newer = false;
    for (int i = 0; i < files.count && known && !newer; i++)
        newer = is_c(files.items[i]) && stat(files.items[i], &file) == 0 &&
                file.st_mtime > program.st_mtime;
    arena_free(&scratch);
    return newer;
}

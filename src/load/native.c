#include "load/native.h"

#include "load/cache.h"
#include "load/command.h"
#include "load/file.h"
#include <dlfcn.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { MAX_SOURCE_BYTES = 16 * MEBIBYTE, AT_ONCE = 4 };

typedef struct {
    command run;
    const char *made, *unfinished;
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

// From the line of its first error, which is already `file:line: what`. NULL if it names none.
static const char *first_error(const char *log) {
    const char *first = strstr(log, "error");
    while (first && first > log && first[-1] != '\n') first--;
    return first;
}

static void finish_job(build *b) {
    job *done = &b->jobs.items[b->finished++];
    error later; // Once one has failed, the rest are only waited for.
    if (command_finish(&done->run, b->ok ? b->err : &later)) {
        rename(done->unfinished, done->made);
    } else if (b->ok) {
        const char *first = first_error(done->run.complained);
        // A linker gives its reasons before it says "error", so all its words are kept.
        if (first && path_has_extension(done->made, ".o"))
            error_write(b->err, (place){0}, "%.1500s", first);
        b->ok = false;
    }
    remove(done->unfinished);
}

static command compiler(build *b, const char *options) {
    command run = {.memory = &b->memory, .if_missing = "install a C compiler"};
    command_add(&run, "cc %s", options);
    return run;
}

// Starts the compiler, unless an earlier build left the result. Returns the result's path.
static const char *make(build *b, uint64_t hash, const char *extension, command run) {
    const char *made = arena_format(&b->memory, "%s/%016" PRIx64 "%s", b->work, hash, extension);
    *LIST_PUSH(&b->memory, b->wanted) = made;
    if (b->jobs.count - b->finished == AT_ONCE) finish_job(b);
    if (!b->ok || file_exists(made)) return made;
    const char *unfinished = arena_format(&b->memory, "%s.%d", made, (int)getpid());
    command_add_word(&run, "-o");
    command_add_word(&run, unfinished);
    b->ok = command_start(&run, NULL, b->err);
    if (b->ok) *LIST_PUSH(&b->memory, b->jobs) = (job){run, made, unfinished};
    return made;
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
    command link = compiler(b, "-shared -Wl,-Bsymbolic");
    for (int i = 0; i < files.count; i++) {
        if (!path_has_extension(files.items[i], ".c")) continue;
        const char *source = files.items[i];
        if (strchr("-@", *source))
            source = arena_format(&b->memory, "./%s", source); // Not an option.
        uint64_t hash = hash_file(b, source, headers);
        command run = compiler(b, "-std=c11 -O2 -fPIC -ffp-contract=off -fno-math-errno "
                                  "-Werror=implicit-function-declaration -c");
        command_add_word(&run, arena_format(&b->memory, "-I%s/include", orrery_data.root));
        command_add_word(&run, arena_format(&b->memory, "-I%s", path_real(&b->memory, b->folder)));
        command_add_word(&run, source);
        command_add_word(&link, make(b, hash, ".o", run));
        all = XXH3_64bits_withSeed(&hash, sizeof hash, all);
    }
    while (b->finished < b->jobs.count) finish_job(b);
    command_add_word(&link, "-lm");
    const char *library = make(b, all, ".so", link);
    while (b->finished < b->jobs.count) finish_job(b);
    return library;
}

void *native_load(const char *folder, error *err) {
    build b = {.folder = folder, .err = err, .ok = true};
    const char *real = path_real(&b.memory, folder);
    char *temporary = arena_format(&b.memory, "%s/orrery-XXXXXX", command_temporary_folder());
    b.work = cache_folder(
        &b.memory, arena_format(&b.memory, "native/%016" PRIx64, XXH3_64bits(real, strlen(real))));
    if (!b.work || !cache_make_folder(b.work)) b.work = mkdtemp(temporary);
    b.ok = b.work || FAIL(err, "there is nowhere to compile the C; make %s writable",
                          command_temporary_folder());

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

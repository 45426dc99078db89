#include "tool/explain/site.h"

#include "load/file.h"
#include "load/folders.h"
#include "load/words.h"
#include "tool/output.h"
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#define LEDGER ".orrery-site"

enum { HASH_DIGITS = 16, MOST_FILE_BYTES = 1024 * MEBIBYTE };

typedef struct {
    arena *memory;
    const char *folder;
    name_list own; // The files that an earlier run wrote, and that are still as it left them.
    error *err;
} shelf;

void site_add(site *s, const char *name, const void *bytes, size_t size) {
    *LIST_PUSH(s->memory, s->files) = (site_file){name, bytes, size};
}

void site_add_text(site *s, const char *name, const char *text) {
    site_add(s, name, text, strlen(text));
}

static const char *path_of(const shelf *s, const char *name) {
    return path_join(s->memory, s->folder, name);
}

static const char *ledger_line(arena *memory, site_file file) {
    return arena_format(memory, "%0*llx %s", HASH_DIGITS,
                        (unsigned long long)XXH64(file.bytes, file.size, 0), file.name);
}

static mode_t kind_of(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0 ? info.st_mode & S_IFMT : 0;
}

static bool is_as_written(const shelf *s, const char *line, const char *name) {
    const char *leaf = path_name(name), *path = path_of(s, name);
    if (leaf != name && strcmp(name, path_join(s->memory, SITE_STILLS, leaf)) != 0) return false;
    arena scratch = {0};
    file_bytes file;
    error ignored;
    bool same = kind_of(path) == S_IFREG &&
                file_read(&scratch, path, MOST_FILE_BYTES, &file, &ignored) &&
                strcmp(line, ledger_line(&scratch, (site_file){name, file.bytes, file.size})) == 0;
    arena_free(&scratch);
    return same;
}

static bool is_own(const shelf *s, const char *name) {
    for (int i = 0; i < s->own.count; i++)
        if (strcmp(s->own.items[i], name) == 0) return true;
    return false;
}

static bool refuse(const shelf *s, const char *name) {
    return FAIL_AT(s->err, ((place){path_of(s, name), 0}),
                   "the site would replace this, and it is not as orrery explain left it; move it "
                   "away, or choose another folder");
}

static bool may_write(const shelf *s, const char *name) {
    return !kind_of(path_of(s, name)) || is_own(s, name) || refuse(s, name);
}

static bool shelf_open(shelf *s) {
    if (kind_of(s->folder) && !folder_exists(s->folder))
        return FAIL_AT(s->err, ((place){s->folder, 0}), "this is no folder; choose another name");
    mode_t stills = kind_of(path_of(s, "stills")), ledger = kind_of(path_of(s, LEDGER));
    if (stills && stills != S_IFDIR) return refuse(s, "stills");
    if (ledger != S_IFREG) return !ledger || refuse(s, LEDGER);
    char *text = file_read_text(s->memory, path_of(s, LEDGER), MOST_FILE_BYTES, s->err);
    if (!text) return false;
    for (const char *line = line_next(&text); line; line = line_next(&text))
        if (strlen(line) > HASH_DIGITS + 1 && is_as_written(s, line, line + HASH_DIGITS + 1))
            *LIST_PUSH(s->memory, s->own) = line + HASH_DIGITS + 1;
    return true;
}

bool site_check(arena *memory, const char *folder, error *err) {
    shelf s = {memory, folder, .err = err};
    char *bare = arena_format(memory, "%s", folder);
    for (size_t end = strlen(bare); end > 1 && bare[end - 1] == '/';) bare[--end] = '\0';
    return shelf_open(&s) && may_write(&s, "index.html") &&
           (access(folder_exists(folder) ? folder : path_folder(memory, bare), W_OK) == 0 ||
            output_refuse(folder, errno, err));
}

// Beside the file, so that renaming it cannot fail for want of room or of rights.
static const char *draft_of(const shelf *s, const site_file *files, int i) {
    return arena_format(s->memory, "%s/.orrery-%d-%d.part",
                        path_folder(s->memory, path_of(s, files[i].name)), (int)getpid(), i);
}

static bool write_draft(const shelf *s, const site_file *files, int i) {
    FILE *stream = fopen(draft_of(s, files, i), "wbx");
    bool ok = stream && fwrite(files[i].bytes, 1, files[i].size, stream) == files[i].size;
    if (stream && fclose(stream) != 0) ok = false;
    return ok || output_refuse(path_of(s, files[i].name), errno, s->err);
}

static bool put_in_place(const shelf *s, const site_file *files, int count) {
    bool made_folder = mkdir(s->folder, 0777) == 0;
    bool made_stills = mkdir(path_of(s, SITE_STILLS), 0777) == 0, ok = true;
    int drafts = 0;
    while (drafts < count && ok) ok = write_draft(s, files, drafts++);
    for (int i = 0; i < drafts; i++) {
        const char *path = path_of(s, files[i].name), *draft = draft_of(s, files, i);
        ok = ok && (rename(draft, path) == 0 || output_refuse(path, errno, s->err));
        if (!ok) remove(draft);
    }
    if (!ok && made_stills) rmdir(path_of(s, SITE_STILLS));
    if (!ok && made_folder) rmdir(s->folder);
    return ok;
}

static void remove_stale(const shelf *s, const site *made) {
    for (int i = 0; i < s->own.count; i++) {
        bool kept = false;
        for (int k = 0; k < made->files.count; k++)
            kept |= strcmp(made->files.items[k].name, s->own.items[i]) == 0;
        if (!kept) remove(path_of(s, s->own.items[i]));
    }
}

bool site_write(const site *made, const char *folder, error *err) {
    shelf s = {made->memory, folder, .err = err};
    if (!shelf_open(&s)) return false;
    int count = made->files.count;
    site_file *files = ARENA_NEW(s.memory, site_file, count + 1);
    LIST(char) ledger = {0};
    for (int i = 0; i < count; i++) {
        files[i] = made->files.items[i];
        if (!may_write(&s, files[i].name)) return false;
        for (const char *c = ledger_line(s.memory, files[i]); *c; c++)
            *LIST_PUSH(s.memory, ledger) = *c;
        *LIST_PUSH(s.memory, ledger) = '\n';
    }
    files[count] = (site_file){LEDGER, ledger.items, (size_t)ledger.count};

    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool ok = put_in_place(&s, files, count + 1);
    if (ok) remove_stale(&s, made);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

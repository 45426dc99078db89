#include "load/command.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_BYTES = 1 << 20, MOST_LOG_SHOWN = 1200 };

void command_add_word(command *run, const char *word) {
    *LIST_PUSH(run->memory, run->words) = word;
}

void command_add(command *run, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(strlen(text) + 1 < sizeof text && "words were cut off: add them in two calls");
    char *rest = arena_format(run->memory, "%s", text);
    for (char *word = strsep(&rest, " "); word; word = strsep(&rest, " "))
        if (*word) command_add_word(run, word);
}

static void close_files(const command *run) {
    close(run->output);
    close(run->log);
}

static char **environment(const command *run) {
    if (!run->variable) return environ;
    name_list all = {0};
    *LIST_PUSH(run->memory, all) = run->variable;
    for (char **own = environ; *own; own++)
        if (strncmp(*own, run->variable, strcspn(run->variable, "=") + 1) != 0)
            *LIST_PUSH(run->memory, all) = *own;
    *LIST_PUSH(run->memory, all) = NULL;
    return (char **)all.items;
}

// It hears Ctrl-C even if that is being held back from us.
static int spawn(command *run, const posix_spawn_file_actions_t *files) {
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t how;
    posix_spawnattr_init(&how);
    posix_spawnattr_setsigmask(&how, &none);
    posix_spawnattr_setflags(&how, POSIX_SPAWN_SETSIGMASK);
    int fault = posix_spawnp(&run->id, run->words.items[0], files, &how, (char **)run->words.items,
                             environment(run));
    posix_spawnattr_destroy(&how);
    return fault;
}

bool command_start(command *run, const char *folder, error *err) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return FAIL(err, "cannot make a pipe (%s)", strerror(errno));
    fcntl(ends[1], F_SETPIPE_SZ, PIPE_BYTES);
    run->input = ends[1];
    const char *name = run->words.items[0];
    run->output = memfd_create(name, MFD_CLOEXEC);
    run->log = memfd_create(name, MFD_CLOEXEC);
    command_add_word(run, NULL);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, run->output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, run->log, STDERR_FILENO);
    if (folder) posix_spawn_file_actions_addchdir_np(&files, folder);
    int fault = spawn(run, &files);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    if (!fault) return true;
    close(run->input);
    close_files(run);
    return FAIL(err, "cannot run %s (%s); %s", name, strerror(fault), run->if_missing);
}

bool command_feed(command *run, const void *bytes, size_t size) {
    signal(SIGPIPE, SIG_IGN); // So that its death is an error to report, and not ours too.
    for (size_t done = 0; done < size;) {
        ssize_t written = write(run->input, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

void command_end_input(command *run) {
    if (run->input >= 0) close(run->input);
    run->input = -1;
}

static const char *contents(arena *memory, int file) {
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    char *text = arena_alloc(memory, size + 1);
    ssize_t length = pread(file, text, size, 0);
    while (length > 0 && text[length - 1] == '\n') text[--length] = '\0';
    return text;
}

bool command_finish(command *run, error *err) {
    command_end_input(run);
    int status = -1;
    while (waitpid(run->id, &status, 0) < 0 && errno == EINTR) continue;
    run->said = contents(run->memory, run->output);
    run->complained = contents(run->memory, run->log);
    close_files(run);
    if (status == 0) return true;
    const char *name = run->words.items[0];
    if (WIFSIGNALED(status))
        return FAIL(err, "%s was ended: %s", name, strsignal(WTERMSIG(status)));
    return FAIL(err, "%s failed, with status %d%s%.*s", name, WEXITSTATUS(status),
                *run->complained ? ":\n" : "", MOST_LOG_SHOWN, run->complained);
}

const char *command_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder == '/' ? folder : "/tmp";
}

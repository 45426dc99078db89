#include "process.h"

#include "load/file.h"
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

const char *test_read(test *t, const char *path) {
    file_bytes file;
    CHECK_OK(t, file_read(&t->memory, path, 256 * MEBIBYTE, &file, &t->err));
    return (const char *)file.bytes;
}

static void stop(void *what) {
    const process *running = what;
    for (int tries = 0; running->id && waitpid(running->id, NULL, WNOHANG) == 0; tries++) {
        if (tries % 100 == 0) kill(running->id, tries ? SIGKILL : SIGTERM);
        usleep(20000);
    }
}

process *process_start(test *t, const char *const *arguments) {
    LIST(const char *) words = {0};
    *LIST_PUSH(&t->memory, words) = "env";
    do *LIST_PUSH(&t->memory, words) = *arguments;
    while (*arguments++);

    process *started = ARENA_NEW(&t->memory, process, 1);
    started->out_path = arena_format(&t->memory, "%s/.out%d", t->folder, t->closers.count);
    started->err_path = arena_format(&t->memory, "%s/.err%d", t->folder, t->closers.count);
    *LIST_PUSH(&t->memory, t->closers) = (test_closer){stop, started};

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, started->out_path, O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, 2, started->err_path, O_WRONLY | O_CREAT, 0600);
    int fault = posix_spawnp(&started->id, "env", &files, NULL, (char **)words.items, environ);
    posix_spawn_file_actions_destroy(&files);
    CHECK(!fault, "cannot start %s", words.items[1]);
    return started;
}

static bool collect(test *t, process *running, int wait_options) {
    int status = 0;
    if (!running->id) return true;
    if (waitpid(running->id, &status, wait_options) != running->id) return false;
    running->id = 0;
    running->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    running->out = test_read(t, running->out_path);
    running->err = test_read(t, running->err_path);
    return true;
}

bool process_has_ended(test *t, process *running) { return collect(t, running, WNOHANG); }

process *process_wait(test *t, process *running) {
    CHECK(collect(t, running, 0), "cannot wait for a program");
    return running;
}

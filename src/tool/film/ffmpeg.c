#include "tool/film/ffmpeg.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_BYTES = 1 << 20, MOST_LOG_SHOWN = 1200 };

ffmpeg ffmpeg_command(arena *memory) {
    ffmpeg run = {.memory = memory};
    ffmpeg_add(&run, "ffmpeg -hide_banner -nostdin -nostats -loglevel error -xerror");
    return run;
}

void ffmpeg_add_word(ffmpeg *run, const char *word) { *LIST_PUSH(run->memory, run->words) = word; }

void ffmpeg_add(ffmpeg *run, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *rest = arena_format(run->memory, "%s", text);
    for (char *word = strsep(&rest, " "); word; word = strsep(&rest, " "))
        if (*word) ffmpeg_add_word(run, word);
}

static void close_files(const ffmpeg *run) {
    close(run->output);
    close(run->log);
}

bool ffmpeg_start(ffmpeg *run, const char *folder, error *err) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return FAIL(err, "cannot make a pipe (%s)", strerror(errno));
    fcntl(ends[1], F_SETPIPE_SZ, PIPE_BYTES);
    signal(SIGPIPE, SIG_IGN); // So that its death is an error to report, and not ours too.
    run->input = ends[1];
    run->output = memfd_create("ffmpeg", MFD_CLOEXEC);
    run->log = memfd_create("ffmpeg", MFD_CLOEXEC);
    ffmpeg_add_word(run, NULL);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, run->output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, run->log, STDERR_FILENO);
    if (folder) posix_spawn_file_actions_addchdir_np(&files, folder);
    int fault = posix_spawnp(&run->id, "ffmpeg", &files, NULL, (char **)run->words.items, environ);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    if (!fault) return true;
    close(run->input);
    close_files(run);
    return FAIL(err, "cannot run ffmpeg (%s); install the package ffmpeg, or write numbered PNGs",
                strerror(fault));
}

bool ffmpeg_feed(ffmpeg *run, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(run->input, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

static const char *contents(arena *memory, int file) {
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    char *text = arena_alloc(memory, size + 1);
    ssize_t length = pread(file, text, size, 0);
    while (length > 0 && text[length - 1] == '\n') text[--length] = '\0';
    return text;
}

bool ffmpeg_finish(ffmpeg *run, error *err) {
    close(run->input);
    int status = -1;
    while (waitpid(run->id, &status, 0) < 0 && errno == EINTR) continue;
    run->said = contents(run->memory, run->output);
    const char *log = contents(run->memory, run->log);
    close_files(run);
    if (status == 0) return true;
    if (WIFSIGNALED(status)) return FAIL(err, "ffmpeg was ended: %s", strsignal(WTERMSIG(status)));
    return FAIL(err, "ffmpeg failed, with status %d%s%.*s", WEXITSTATUS(status), *log ? ":\n" : "",
                MOST_LOG_SHOWN, log);
}

#include "tool/scout.h"

#include "tool/studio.h"
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FEWEST_ROWS = 4, CALL = SIGUSR1 };

// A studio for each row, so that it never holds the bakes of more than one.
static void prepare_backward(const production *show, quality_level quality,
                             const _Atomic int *player_row) {
    error ignored; // The player will meet the same fault, and report it.
    bool ok = true;
    for (int row = show->rows.count - 1; row > *player_row + 1 && ok; row--) {
        studio s;
        ok = studio_open(&s, show, BAKE_WITH_CACHE, &ignored) &&
             demo_prepare_row(s.demo, row, quality, &ignored);
        studio_close(&s);
        platform_release_memory();
    }
}

scout scout_raise(const production *show, quality_level quality) {
    if (show->rows.count < FEWEST_ROWS || sysconf(_SC_NPROCESSORS_ONLN) < 2) return (scout){0};
    _Atomic int *player_row =
        mmap(NULL, sizeof *player_row, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (player_row == MAP_FAILED) return (scout){0};
    sigset_t call, before;
    sigemptyset(&call);
    sigaddset(&call, CALL);
    sigprocmask(SIG_BLOCK, &call, &before);
    pid_t parent = getpid(), id = fork();
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() == parent && sigwait(&call, &(int){0}) == 0)
            prepare_backward(show, quality, player_row);
        _Exit(EXIT_SUCCESS);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return (scout){max_int(id, 0), player_row};
}

void scout_send(scout s) {
    if (s.id) kill(s.id, CALL);
}

void scout_tell(scout s, int row) {
    if (s.player_row) *s.player_row = row;
}

void scout_dismiss(scout *s) {
    if (s->id && kill(s->id, SIGKILL) == 0) waitpid(s->id, NULL, 0);
    if (s->player_row) munmap(s->player_row, sizeof *s->player_row);
    *s = (scout){0};
}

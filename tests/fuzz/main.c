// What libFuzzer calls: `fuzz --TARGET --SECONDS [OPTION...] CORPUS`, in an empty folder.
// Its own limits are on wall time, which a busy machine uses up, so these are on processor time.
#include "fuzz.h"

#include "load/stand_in.h"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

enum { HANG_SECONDS = 10 };

// libFuzzer passes nothing from one call to the next.
static struct {
    test t;
    const project *fixture;
    const fuzz_target *target;
    double seconds;
} session;

// In place of the real one, which parses nothing and would take most of the importers' time.
const char *stand_in_make(arena *memory, const char *name, bool top_first,
                          gfx_texture_desc *media) {
    (void)top_first;
    media->width = media->height = 1;
    media->pixels = ARENA_NEW(memory, uint32_t, 6);
    return name;
}

static void hang(int signal) { (void)signal, abort(); }

// NOLINTNEXTLINE(readability-non-const-parameter)
int LLVMFuzzerInitialize(int *count, char ***words) {
    session.target = fuzz_targets;
    while (session.target->name &&
           (*count < 3 || strcmp((*words)[1] + 2, session.target->name) != 0))
        session.target++;
    if (!session.target->name) fputs("Start this with tests/fuzz/run.\n", stderr), exit(2);
    session.seconds = strtod((*words)[2] + 2, NULL);
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    signal(SIGPROF, hang);
    session.fixture = fuzz_fixture(&session.t);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = HANG_SECONDS}, NULL);
    fuzz_try(&session.t, session.fixture, session.target, bytes, size);
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    if ((double)clock() / CLOCKS_PER_SEC > session.seconds) raise(SIGUSR1); // A graceful end.
    return 0;
}

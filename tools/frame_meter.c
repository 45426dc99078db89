// Measures any player under X11 and Mesa's software driver: docs/releasing.md says how to preload
// it. Its clock moves on by a thirtieth of a second for each frame shown, and otherwise hardly at
// all, so the tool and a release draw the same instants at full size and their best quality. For
// each frame it prints the processor time so far: of the process, and of the drawing thread.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <stdint.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS = 1000000000, FRAME_RATE = 30 };

static _Atomic int64_t now = NANOSECONDS;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *time) {
    if (clock != CLOCK_MONOTONIC && clock != CLOCK_MONOTONIC_RAW)
        return (int)syscall(SYS_clock_gettime, clock, time);
    int64_t instant = ++now;
    *time = (struct timespec){instant / NANOSECONDS, instant % NANOSECONDS};
    return 0;
}

static double seconds_of(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / NANOSECONDS;
}

// The driver shows a frame by one of these two. Here they show nothing.
int XPutImage(void) {
    now += NANOSECONDS / FRAME_RATE;
    return dprintf(STDOUT_FILENO, "%f %f\n", seconds_of(CLOCK_PROCESS_CPUTIME_ID),
                   seconds_of(CLOCK_THREAD_CPUTIME_ID));
}

int XShmPutImage(void) { return XPutImage(); }

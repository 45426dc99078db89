// The clocks, and memory.
#include "platform/platform.h"

#include <malloc.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double platform_seconds(void) { return read_clock(CLOCK_MONOTONIC); }
double platform_cpu_seconds(void) { return read_clock(CLOCK_PROCESS_CPUTIME_ID); }

void platform_sleep(double seconds) {
    if (seconds > 0)
        nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

void platform_release_memory(void) { malloc_trim(0); }

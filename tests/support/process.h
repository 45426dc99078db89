// Runs other programs, never through a shell. Whatever still runs when the test ends is stopped.
#pragma once

#include "check.h"
#include <sys/types.h>

typedef struct {
    pid_t id; // Zero once it has ended.
    const char *out_path, *err_path;
    int status;            // Its exit status, or 128 plus the signal that ended it.
    const char *out, *err; // What it wrote, once it has ended.
} process;

// `arguments` ends with NULL. Leading words of the form NAME=value set its environment.
process *process_start(test *t, const char *const *arguments);
process *process_wait(test *t, process *running);
bool process_has_ended(test *t, process *running);

#define START(t, ...) process_start(t, (const char *const[]){__VA_ARGS__, NULL})
#define COMMAND(t, ...) process_wait(t, START(t, __VA_ARGS__))
#define ORRERY(t, ...) COMMAND(t, ORRERY_PROGRAM, __VA_ARGS__)

const char *test_read(test *t, const char *path);

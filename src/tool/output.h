// A file that appears whole or not at all. What was there before survives any failure, Ctrl-C too.
#pragma once

#include "base/error.h"
#include <limits.h>
#include <signal.h>
#include <stdio.h>

#define OUTPUT_UNFINISHED_NAMES ".orrery-*.part" // Beside the file, while it is being written.

typedef struct {
    FILE *stream;
    const char *path;
    char target[PATH_MAX], temporary[PATH_MAX + 32];
    sigset_t signals_before;
} output_file;

// Signals wait until output_finish, so have the contents ready before beginning.
bool output_begin(output_file *file, const char *path, error *err);
bool output_finish(output_file *file, bool complete, error *err);

// Both steps at once.
bool output_write(const char *path, const void *bytes, size_t size, error *err);

// Finds out before the work is done that its result could not be written.
bool output_check(const char *path, error *err);

// Words a failure to write, from its errno. Always false.
bool output_refuse(const char *path, int cause, error *err);

// A fault in the input or the machine, worded for the user: `file:line: what; what to do`.
// Our own mistakes are assertions instead.
#pragma once

#include "base/features.h"
#include <stdbool.h>

typedef struct {
    char text[2048]; // Empty while nothing has gone wrong.
} error;

// A place in a user's file. Line 0 means the whole file.
typedef struct {
    const char *file;
    int line;
} place;

void error_write(error *err, place at, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void error_append(error *err, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Both are false, so that a failing function can `return FAIL(...)`. A release words none.
#define FAIL_AT(err, at, ...) (HAS(TOOL) ? error_write(err, at, __VA_ARGS__) : (void)0, false)
#define FAIL(err, ...) FAIL_AT(err, (place){0}, __VA_ARGS__)

// cmocka, and what nearly every test needs: a folder to work in and readable failures.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/error.h"
#include <orrery/arena.h>

// Each test has its own memory and an empty working directory, both removed after it.
typedef struct {
    void (*close)(void *);
    void *what;
} test_closer;

typedef struct {
    arena memory;
    char folder[64];
    error err;
    LIST(test_closer) closers; // Called last to first when the test ends, even if it failed.
} test;

int test_begin(void **state);
int test_end(void **state);

// Defines a test, whose body gets `test *t`. List it in main with RUN(name).
#define TEST(name)                                                                                 \
    static void name##_body(test *t);                                                              \
    static void name(void **state) { name##_body(*state); }                                        \
    static void name##_body(test *t __attribute__((unused)))
#define RUN(name) cmocka_unit_test_setup_teardown(name, test_begin, test_end)

// cmocka's own failure is not marked as never returning, which misleads the analyser.
_Noreturn void test_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define CHECK(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))
#define CHECK_OK(t, succeeded) CHECK(succeeded, "%s", (t)->err.text)
#define CHECK_NEAR(actual, expected, tolerance)                                                    \
    check_near(__FILE__, __LINE__, #actual, actual, expected, tolerance)
#define CHECK_CONTAINS(text, part) check_contains(__FILE__, __LINE__, text, part)

void check_near(const char *file, int line, const char *what, double actual, double expected,
                double tolerance);
void check_contains(const char *file, int line, const char *text, const char *part);

// Both make the folders on the way to `path`, which is relative to the working directory.
void test_write(const char *path, const char *text);
void test_write_bytes(const char *path, const void *bytes, size_t size);

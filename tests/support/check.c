#include "check.h"

#include <ftw.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int test_begin(void **state) {
    test *t = *state = calloc(1, sizeof(test));
    if (!t) return -1;
    snprintf(t->folder, sizeof t->folder, "/tmp/orrery-test-XXXXXX");
    setenv("ORRERY_CACHE", ".bakes", 1); // In the test's folder, and not in the user's.
    return mkdtemp(t->folder) ? chdir(t->folder) : -1;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info, (void)kind, (void)walk;
    return remove(path);
}

int test_end(void **state) {
    test *t = *state;
    for (int i = t->closers.count - 1; i >= 0; i--)
        t->closers.items[i].close(t->closers.items[i].what);
    int status = chdir("/") | nftw(t->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(&t->memory);
    free(t);
    return status;
}

void test_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_near(const char *file, int line, const char *what, double actual, double expected,
                double tolerance) {
    if (!(fabs(actual - expected) <= tolerance))
        test_fail(file, line, "%s is %.9g, not within %g of %.9g", what, actual, tolerance,
                  expected);
}

void check_contains(const char *file, int line, const char *text, const char *part) {
    if (!strstr(text, part)) test_fail(file, line, "expected \"%s\" in:\n%s", part, text);
}

void test_write_bytes(const char *path, const void *bytes, size_t size) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0777);
    }
    FILE *file = fopen(path, "wb");
    CHECK(file, "cannot write %s", path);
    CHECK(fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s", path);
}

void test_write(const char *path, const char *text) { test_write_bytes(path, text, strlen(text)); }

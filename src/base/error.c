#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void append(error *err, const char *format, va_list arguments) {
    size_t used = strlen(err->text);
    vsnprintf(err->text + used, sizeof err->text - used, format, arguments);
}

void error_append(error *err, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(err, format, arguments);
    va_end(arguments);
}

void error_write(error *err, place at, const char *format, ...) {
    err->text[0] = '\0';
    if (at.file && at.line) error_append(err, "%s:%d: ", at.file, at.line);
    if (at.file && !at.line) error_append(err, "%s: ", at.file);
    va_list arguments;
    va_start(arguments, format);
    append(err, format, arguments);
    va_end(arguments);
}

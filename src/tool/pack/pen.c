#include "tool/pack/pen.h"

#include <assert.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append(data_pen *pen, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) *LIST_PUSH(pen->memory, pen->bytes) = bytes[i];
}

void pen_mark(data_pen *pen, const char *owner, const char *shader) {
    *LIST_PUSH(pen->memory, pen->spans) = (data_span){pen->bytes.count, owner, shader};
}

// In the fewest digits that are read back as the same number.
static void write_shortest(data_pen *pen, double number, bool is_float) {
    char text[64];
    for (int digits = 1; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        double read = strtod(text, NULL);
        if (!strstr(text, "e+") && (is_float ? (float)read : read) == number) break;
    }
    char *zero = text + (*text == '-');
    if (strncmp(zero, "0.", 2) == 0) memmove(zero, zero + 1, strlen(zero));
    append(pen, text, strlen(text));
    append(pen, " ", 1);
}

void pen_number(data_pen *pen, double number) { write_shortest(pen, number, false); }
void pen_float(data_pen *pen, float number) { write_shortest(pen, number, true); }

void pen_text(data_pen *pen, const char *text) {
    if (!text) text = "";
    append(pen, text, strlen(text) + 1);
}

void pen_bytes(data_pen *pen, const void *bytes, size_t size) {
    pen_number(pen, (double)size);
    append(pen, bytes, size);
}

void pen_table(data_pen *pen, const char *layout, const void *items, size_t item_size, int count) {
    pen_number(pen, count);
    size_t column = 0;
    for (; *layout; column += layout_field_size(*layout++)) {
        int above = 0;
        for (int i = 0; i < count && *layout != '_'; i++) {
            const void *field = (const char *)items + item_size * (size_t)i + column;
            switch (*layout) {
            case 'd': pen_number(pen, *(const double *)field); break;
            case 'f': pen_float(pen, *(const float *)field); break;
            case 'b': pen_number(pen, *(const uint8_t *)field); break;
            default: pen_number(pen, *(const int *)field - above); break;
            }
            if (*layout == 'I') above = *(const int *)field;
        }
    }
    assert(column == item_size && "a layout no longer fits its struct");
}

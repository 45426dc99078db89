#include "release/data.h"

#include <stdlib.h>
#include <string.h>

double data_number(data_cursor *data) {
    char *end = NULL;
    double number = strtod(data->next, &end);
    data->next = end + 1;
    return number;
}

int data_int(data_cursor *data) { return (int)data_number(data); }

const char *data_text(data_cursor *data) {
    const char *text = data->next;
    data->next += strlen(text) + 1;
    return text;
}

const void *data_bytes(data_cursor *data, int *size) {
    *size = data_int(data);
    data->next += *size;
    return data->next - *size;
}

void *data_array(data_cursor *data, size_t item_size, int *count) {
    *count = data_int(data);
    return arena_alloc(&data->memory, item_size * (size_t)*count);
}

void *data_table(data_cursor *data, const char *layout, size_t item_size, int *count) {
    char *items = data_array(data, item_size, count);
    for (char *column = items; *layout; column += layout_field_size(*layout++)) {
        int sum = 0;
        for (int i = 0; i < *count && *layout != '_'; i++) {
            void *field = column + item_size * (size_t)i;
            double number = data_number(data);
            if (*layout == 'd')
                *(double *)field = number;
            else if (*layout == 'f')
                *(float *)field = (float)number;
            else if (*layout == 'b')
                *(uint8_t *)field = (uint8_t)number;
            else
                *(int *)field = sum = (int)number + (*layout == 'I' ? sum : 0);
        }
    }
    return items;
}

// What the verbs that take --json share.
#pragma once

#include <cJSON.h>
#include <math.h>
#include <stdio.h>

// To a millionth, so that 0.2f is not written as 0.20000000298023224.
static inline cJSON *json_number(double value) {
    return cJSON_CreateNumber(round(value * 1e6) / 1e6);
}

static inline cJSON *json_append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static inline void json_print(const cJSON *root) {
    char *text = cJSON_Print(root);
    puts(text);
    cJSON_free(text);
}

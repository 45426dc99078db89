#include "load/glsl_param.h"

#include "load/param_text.h"
#include "load/suggest.h"
#include "load/words.h"
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const type_names[] = {
    [PARAM_FLOAT] = "float", [PARAM_INT] = "int",     [PARAM_BOOL] = "bool",  [PARAM_VEC2] = "vec2",
    [PARAM_VEC3] = "vec3",   [PARAM_VEC4] = "vec4",   [PARAM_COLOR] = "vec3", [PARAM_TEXT] = "Text",
    [PARAM_IMAGE] = "Image", [PARAM_NOTES] = "Notes",
};

static const char *find_semicolon(const char *text) {
    for (bool quoted = false; *text; text++) {
        if (*text == ';' && !quoted) return text;
        if (*text == '"') quoted = !quoted;
        if (*text == '\\' && text[1]) text++;
    }
    return NULL;
}

bool glsl_param_is_whole(const char *statement) { return find_semicolon(statement) != NULL; }

static char *trimmed(arena *memory, const char *text, size_t length) {
    while (length && strchr(" \t", text[length - 1])) length--;
    while (length && strchr(" \t", *text)) text++, length--;
    return arena_string(memory, text, length);
}

static bool read_comment(arena *memory, const char *comment, place at, param_desc *param,
                         error *err) {
    param->about = comment = trimmed(memory, comment, strlen(comment));
    if (*comment != '[') return true;
    size_t length = strcspn(++comment, "]");
    char *range = trimmed(memory, comment, length), *comma = strchr(range, ',');
    comment += length + (comment[length] == ']');
    param->about = trimmed(memory, comment, strlen(comment));
    if (param->type == PARAM_VEC3 && (!strcmp(range, "color") || !strcmp(range, "colour"))) {
        param->type = PARAM_COLOR;
        return true;
    }
    if (!comma)
        return FAIL_AT(err, at, "[%s] is no range; write [0, 1], or [color] for a vec3", range);
    double low = 0, high = 0;
    if (!number_parse(trimmed(memory, range, (size_t)(comma - range)), "the range's start", at,
                      &low, err) ||
        !number_parse(trimmed(memory, comma + 1, strlen(comma + 1)), "the range's end", at, &high,
                      err))
        return false;
    if (fmax(fabs(low), fabs(high)) > FLT_MAX)
        return FAIL_AT(err, at, "the range [%s] is too large for a float; narrow it", range);
    param->min = (float)low;
    param->max = (float)high;
    return param->min < param->max ||
           FAIL_AT(err, at, "the range [%s] is empty; put the lower end first", range);
}

static bool read_strings(arena *memory, const char *text, place at, param_desc *param, error *err) {
    word_list words;
    if (!words_split(memory, text, at, &words, err)) return false;
    char *joined = arena_alloc(memory, strlen(text) + 1), *end = joined;
    for (int i = 0; i < words.count; i++) {
        if (!words.items[i].quoted || words.items[i].key)
            return FAIL_AT(err, at, "%s starts as text; put it in double quotes", param->name);
        end = stpcpy(end, words.items[i].value);
    }
    return param_parse(memory, param, joined, at, &param->initial, err);
}

// Rewrites `vec3(1.0, 2.5f, 3)` as the timeline has it: `1.0,2.5,3`.
static bool read_numbers(arena *memory, char *text, place at, param_desc *param, error *err) {
    const char *type = type_names[param->type];
    size_t length = strlen(text);
    bool built = strncmp(text, type, strlen(type)) == 0 && text[length - 1] == ')';
    if (built) text = arena_string(memory, text + strlen(type), length - strlen(type) - 1);

    char *out = text;
    for (const char *c = text; *c; c++) {
        bool suffix = *c == 'f' && out > text && strchr("0123456789.", out[-1]);
        if (!suffix && !strchr(built ? " \t(" : " \t", *c)) *out++ = *c;
    }
    *out = '\0';
    const char *list = text;
    for (int i = 1; built && !strchr(text, ',') && i < param_components(param->type); i++)
        list = arena_format(memory, "%s,%s", list, text);
    return param_parse(memory, param, list, at, &param->initial, err);
}

const char *glsl_param_parse(arena *memory, const char *statement, const char *comment, place at,
                             param_desc *param, error *err) {
    char type[16] = "", name[64] = "";
    int value_start = 0;
    const char *end = find_semicolon(statement);
    // NOLINTNEXTLINE(cert-err34-c): no numbers are converted.
    sscanf(statement, "%15[A-Za-z0-9] %63[A-Za-z0-9_] =%n", type, name, &value_start);
    char *value = end && value_start ? trimmed(memory, statement + value_start,
                                               (size_t)(end - statement - value_start))
                                     : NULL;
    if (!value || !*value || (!strchr(value, '"') && strchr(value, '='))) {
        error_write(err, at, "this is not one parameter; write uniform float speed = 1.0;");
        return NULL;
    }
    int kind = 0;
    while (kind < COUNT_OF(type_names) && strcmp(type_names[kind], type) != 0) kind++;
    if (kind == COUNT_OF(type_names)) {
        error_write(err, at, "a parameter cannot be a %s", type);
        error_suggest(err, type, type_names, COUNT_OF(type_names));
        return NULL;
    }
    *param = (param_desc){.name = arena_format(memory, "%s", name), .type = (param_type)kind};
    bool ok = read_comment(memory, comment, at, param, err) &&
              (param_components(param->type) ? read_numbers(memory, value, at, param, err)
                                             : read_strings(memory, value, at, param, err));
    return ok ? arena_format(memory, "uniform %s %s%s", type, name, end) : NULL;
}

#include "load/param_text.h"

#include "base/srgb.h"
#include "load/folders.h"
#include "load/words.h"
#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEXT_BYTES = 8192, LARGEST_INT = 1 << 24 }; // Values are floats, exact up to there.

int param_components(param_type type) {
    switch (type) {
    case PARAM_VEC2: return 2;
    case PARAM_VEC3:
    case PARAM_COLOR: return 3;
    case PARAM_VEC4: return 4;
    default: return type < PARAM_VEC2;
    }
}

static bool parse_bool(const param_desc *param, const char *text, place at, float *value,
                       error *err) {
    static const char *const names[] = {"false", "true", "0", "1", "off", "on", "no", "yes"};
    int found = name_find(names, COUNT_OF(names), text);
    *value = (float)(found % 2);
    return found >= 0 || FAIL_AT(err, at, "%s is \"%s\"; write true or false", param->name, text);
}

static bool parse_hex_color(const param_desc *param, const char *text, place at, float *rgb,
                            error *err) {
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    if (text[1 + digits] || (digits != 3 && digits != 6))
        return FAIL_AT(err, at, "%s is \"%s\", which is no colour; write one such as #ffd080",
                       param->name, text);
    long bits = strtol(text + 1, NULL, 16);
    for (int i = 2; i >= 0; i--, bits >>= digits == 3 ? 4 : 8)
        rgb[i] = srgb_decode((int)(digits == 3 ? (bits & 15) * 17 : bits & 255));
    return true;
}

static bool parse_number(const param_desc *param, const char *text, place at, float *value,
                         error *err) {
    double number = 0;
    if (!number_parse(text, param->name, at, &number, err)) return false;
    if (fabs(number) > (param->type == PARAM_INT ? LARGEST_INT : FLT_MAX))
        return FAIL_AT(err, at, "%s is %s, which is too large; write a smaller number", param->name,
                       text);
    if (param->type == PARAM_INT && number != floor(number))
        return FAIL_AT(err, at, "%s is %s; write a whole number", param->name, text);
    *value = (float)number;
    if (param->min < param->max && (*value < param->min || *value > param->max))
        return FAIL_AT(err, at, "%s is %s, which is out of range; keep it from %g to %g",
                       param->name, text, param->min, param->max);
    return true;
}

bool param_parse(arena *memory, const param_desc *param, const char *text, place at,
                 param_value *value, error *err) {
    *value = (param_value){0};
    int wanted = param_components(param->type);
    if (!wanted) {
        value->text = text;
        return strlen(text) <= MAX_TEXT_BYTES ||
               FAIL_AT(err, at, "%s is over the limit of %d bytes; shorten it", param->name,
                       MAX_TEXT_BYTES);
    }
    if (param->type == PARAM_BOOL) return parse_bool(param, text, at, value->numbers, err);
    if (param->type == PARAM_COLOR && *text == '#')
        return parse_hex_color(param, text, at, value->numbers, err);
    if (wanted == 1) return parse_number(param, text, at, value->numbers, err);

    int given = 1;
    for (const char *c = text; *c; c++) given += *c == ',';
    if (given != wanted || text[strlen(text) - 1] == ',')
        return FAIL_AT(err, at, "%s is \"%s\"; write %d numbers with no spaces, such as %.*s%s",
                       param->name, text, wanted, 4 * wanted - 1, "1.0,0.5,0.2,1.0",
                       param->type == PARAM_COLOR ? ", or #ffd080" : "");
    char *rest = arena_format(memory, "%s", text);
    for (int i = 0; i < wanted; i++)
        if (!parse_number(param, strsep(&rest, ","), at, &value->numbers[i], err)) return false;
    return true;
}

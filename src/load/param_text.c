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

static const char *float_text(arena *memory, float value) {
    // Up to six digits, so that 100 is not written as 1e+02; %g drops trailing zeros.
    for (int digits = 6;; digits++) {
        const char *text = arena_format(memory, "%.*g", digits, value);
        if (digits == FLT_DECIMAL_DIG || (float)strtod(text, NULL) == value) return text;
    }
}

// NULL if the colour is not one of those that can be written so.
static const char *hex_color_text(arena *memory, const float *rgb) {
    int bytes[3] = {0};
    for (int i = 0; i < 3; i++) {
        while (bytes[i] < 255 && srgb_decode(bytes[i]) < rgb[i]) bytes[i]++;
        if (srgb_decode(bytes[i]) != rgb[i]) return NULL;
    }
    return arena_format(memory, "#%02x%02x%02x", bytes[0], bytes[1], bytes[2]);
}

const char *param_text(arena *memory, param_type type, const param_value *value) {
    if (!param_components(type)) return arena_format(memory, "%s", value->text);
    if (type == PARAM_BOOL) return value->numbers[0] != 0 ? "true" : "false";
    const char *text = type == PARAM_COLOR ? hex_color_text(memory, value->numbers) : NULL;
    if (text) return text;
    text = float_text(memory, value->numbers[0]);
    for (int i = 1; i < param_components(type); i++)
        text = arena_format(memory, "%s,%s", text, float_text(memory, value->numbers[i]));
    return text;
}

// Spells each number and swizzle in one way, the shortest.
#include "tool/pack/minify_parts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FLOAT_DIGITS = 9, LONGEST_NUMBER = 64 };

// The fewest digits that give this float, whether the driver reads them as a float or as a double.
static void shortest_digits(float value, char digits[LONGEST_NUMBER], int *exponent) {
    char text[LONGEST_NUMBER];
    int count = 0;
    do snprintf(text, sizeof text, "%.*e", count++, (double)value);
    while (count < FLOAT_DIGITS &&
           (strtof(text, NULL) != value || (float)strtod(text, NULL) != value));
    digits[0] = text[0];
    memcpy(digits + 1, text + 2, (size_t)count - 1);
    digits[count] = '\0';
    *exponent = (int)strtol(strchr(text, 'e') + 1, NULL, 10) + 1 - count;
}

// `as_int` allows a whole number to lose its point.
static mini_word *shorten(minifier *m, mini_word *number, bool as_int) {
    enum { MOST_ZEROS = 3 }; // With more, an exponent is better.
    char *end = NULL, digits[LONGEST_NUMBER], text[2 * LONGEST_NUMBER];
    float value = strtof(number->text, &end);
    if (end[*end == 'f' || *end == 'F'] || !(isnormal(value) || strtod(number->text, NULL) == 0))
        return number;
    int exponent = 0;
    shortest_digits(value, digits, &exponent);
    int whole = (int)strlen(digits) + exponent; // How many digits come before the point.
    if (exponent >= MOST_ZEROS || -whole >= MOST_ZEROS)
        snprintf(text, sizeof text, "%se%d", digits, exponent);
    else if (exponent >= 0)
        snprintf(text, sizeof text, "%s%.*s%s", digits, exponent, "000",
                 as_int && value < 0x1p24F ? "" : ".");
    else if (whole > 0)
        snprintf(text, sizeof text, "%.*s.%s", whole, digits, digits + whole);
    else
        snprintf(text, sizeof text, ".%.*s%s", -whole, "000", digits);
    return minify_word(m, text);
}

static mini_word *as_xyzw(minifier *m, const mini_word *swizzle) {
    static const char sets[] = "xyzwrgbastpq";
    char text[5] = {0};
    for (int i = 0; swizzle->text[i]; i++)
        text[i] = sets[(strchr(sets, swizzle->text[i]) - sets) % 4];
    return minify_word(m, text);
}

// Whether an int would be made a float in this child's place.
static bool converts(const minifier *m, const mini_node *parent, const mini_node *child) {
    const mini_node *first = parent->first;
    if (parent->kind == NODE_CALL && first->kind == NODE_NAME && first->word->is_type) return true;
    if (m->has_es || parent->kind != NODE_BINARY || word_is(parent->word, ",")) return false;
    return minify_value_of(child == first ? first->next : first) == MADE_OF_FLOAT;
}

static void respell(minifier *m, mini_node *node, bool converted) {
    if (node->kind == NODE_NUMBER && minify_value_of(node) == MADE_OF_FLOAT)
        node->word = shorten(m, node->word, converted);
    if (node->kind == NODE_FIELD && minify_is_swizzle(node->word)) {
        made_of whole = minify_value_of(node->first);
        if (!node->word->is_field || (whole != MADE_OF_UNKNOWN && whole != MADE_OF_OTHER)) {
            node->word = as_xyzw(m, node->word);
        }
    }
    EACH_CHILD (child, node) {
        // An int has no negative zero.
        bool negated = node->kind == NODE_PREFIX && child->kind == NODE_NUMBER &&
                       strtod(child->word->text, NULL) != 0;
        bool may_be_number = child->kind == NODE_NUMBER || child->kind == NODE_PREFIX;
        respell(m, child, negated ? converted : may_be_number && converts(m, node, child));
    }
}

void minify_literals(minifier *m) {
    for (int i = 0; i < m->units.count; i++) respell(m, m->units.items[i]->root, false);
}

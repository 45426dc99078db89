// Valid GLSL whose result the specification leaves undefined, so that vendors differ. It goes by
// the shape of the code, and speaks only where that is enough.
#include "tool/check/inspection.h"

#include "load/glsl_mend.h"
#include "tool/check/glslang.h"
#include <stdlib.h>

enum { FARTHEST_TOKENS = 2000 }; // That are searched for the end of a call or a variable's use.

typedef struct {
    const char *cause, *remedy;
} pitfall;

static bool is(const glsl_tokens *tokens, int i, const char *text) {
    return token_is(glsl_token_at(tokens, i), text);
}

// Of an argument that starts at `i`: the comma or parenthesis after it.
static int argument_end(const glsl_tokens *tokens, int i) {
    int depth = glsl_token_at(tokens, i)->parens, end = i;
    while (end < i + FARTHEST_TOKENS && !(glsl_token_at(tokens, end)->parens == depth &&
                                          token_is_in(glsl_token_at(tokens, end), " , ) ")))
        end++;
    return end;
}

// NaN unless the argument is a plain number.
static double literal_at(const glsl_tokens *tokens, int i) {
    bool negative = is(tokens, i, "-");
    const glsl_word *word = glsl_token_at(tokens, i + negative)->word;
    char *end = NULL;
    double value = strtod(word->text, &end);
    if (word->is_name || end == word->text || argument_end(tokens, i) != i + negative + 1)
        return NAN;
    return negative ? -value : value;
}

// Whether the argument is one call of a function that swings below zero.
static bool is_wave(const glsl_tokens *tokens, int i) {
    return token_is_in(glsl_token_at(tokens, i), " sin cos tan ") && is(tokens, i + 1, "(") &&
           argument_end(tokens, i + 2) + 1 == argument_end(tokens, i);
}

static pitfall pitfall_of_call(const glsl_tokens *tokens, int name) {
    const glsl_token *token = glsl_token_at(tokens, name);
    if (!token_is_in(token, " smoothstep orrery_smoothstep pow clamp ") || token->word->is_macro)
        return (pitfall){0};
    int first = name + 2, second = argument_end(tokens, first) + 1;
    int third = argument_end(tokens, second) + 1;
    if (token_is(token, "pow")) {
        if (literal_at(tokens, first) < 0 || is_wave(tokens, first))
            return (pitfall){"pow of a negative number is undefined",
                             "take abs or max of it first, or multiply it by itself"};
    } else if (token_is(token, "clamp")) {
        if (literal_at(tokens, second) > literal_at(tokens, third))
            return (pitfall){"clamp is undefined with its larger limit first", "swap the limits"};
    } else if (literal_at(tokens, first) >= literal_at(tokens, second)) {
        return (pitfall){"smoothstep is undefined unless its first edge is below its second",
                         "write 1.0 - smoothstep(low, high, x)"};
    }
    return (pitfall){0};
}

// Of a variable that is declared with no value: whether its first use is as in `x += 1`.
static bool is_updated_first(const glsl_tokens *tokens, int declared) {
    const glsl_word *name = glsl_token_at(tokens, declared)->word;
    if (!glsl_token_at(tokens, declared)->braces) return false; // Any function may set a global.
    int use = declared + 1;
    while (use < declared + FARTHEST_TOKENS && glsl_token_at(tokens, use)->word != name) use++;
    int sign = use + (is(tokens, use + 1, ".") ? 3 : 1);
    const glsl_token *first = glsl_token_at(tokens, sign),
                     *second = glsl_token_at(tokens, sign + 1);
    bool updates = (token_is_in(first, " + - * / ") && token_is(second, "=")) ||
                   (token_is_in(first, " + - ") && second->word == first->word);
    return updates && glsl_token_at(tokens, use)->word == name;
}

void check_vendors(inspection *in, const glsl_shader *shader) {
    arena scratch = {0};
    char *text = arena_format(&scratch, "%s", shader->source.text);
    glsl_tidy(text, false);
    glsl_tokens tokens = glsl_tokenize(&scratch, text);
    glsl_zero_variables(&tokens); // This marks the names that have no initial value.
    for (int i = 0; i < tokens.all.count; i++) {
        const glsl_token *token = &tokens.all.items[i];
        if (token->dead || !token->word->is_name) continue;
        pitfall found = is(&tokens, i + 1, "(") ? pitfall_of_call(&tokens, i) : (pitfall){0};
        if (token->after && is_updated_first(&tokens, i))
            found = (pitfall){
                arena_format(&scratch, "\"%s\" is read before it has a value", token->word->text),
                "give it one where it is declared"};
        place at = shader->lines.items[token->line];
        if (found.cause && is_authors_line(at))
            report_add(&in->report, FINDING_VENDORS, (finding_site){.at = at}, found.remedy,
                       "%s, so drivers will differ", found.cause);
    }
    arena_free(&scratch);
}

// Expands macros and calls as a driver would, but only counts the tokens.
#include "load/glsl_limits.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TOKENS = 500000, MOST_INLINED = 50000000, DEEPEST = 200, LONGEST_CHAIN = 8000 };
enum { LONGEST_ARRAY = 16384, LONGEST_TOKEN = 1024, MOST_ARGUMENTS = 32 };

#define TOO_MANY_TOKENS "with its macros expanded, it is past the limit of 500,000 tokens"
#define TOO_MUCH_INLINED "with its calls inlined, it is past the limit of 50 million tokens"
#define TOO_DEEP "its brackets or macros nest past the limit of 200 deep"
#define TOO_LONG_A_CHAIN "one statement is past the limit of 8,000 operators or branches"
#define TOO_LONG_A_TOKEN "a name or number is past the limit of 1,024 characters"
#define TOO_LONG_AN_ARRAY "an array is past the limit of 16,384 elements"

typedef struct {
    double tokens;  // With macros expanded.
    double inlined; // And with calls replaced by their functions too.
} weight;

// The arguments of the macro that is being expanded.
typedef struct {
    const glsl_word *names[MOST_ARGUMENTS];
    weight weights[MOST_ARGUMENTS];
    int count;
} arguments;

typedef struct {
    glsl_tokens *tokens;
    int work, depth;
    int operators, elses; // In a row. Each deepens the driver's stack.
    const char *excess;
} scales;

static glsl_token *at(const scales *s, int i) { return glsl_token_at(s->tokens, i); }
static bool is(const scales *s, int i, const char *text) { return token_is(at(s, i), text); }

static int end_of_line(scales *s, int i) {
    for (int line = at(s, i)->line; i < s->tokens->all.count && at(s, i)->line == line; i++)
        s->work++;
    return i;
}

// ---- Constants ----

static double evaluate(scales *s, int *i, int end);

static double operand(scales *s, int *i, int end) {
    const glsl_word *word = at(s, (*i)++)->word;
    int defined = word->defined_at + 1;
    double value = NAN;
    if (++s->work > 8 * MOST_TOKENS) return value;
    if (++s->depth < DEEPEST) {
        if (word->text[0] == '(')
            value = evaluate(s, i, end), ++*i;
        else if (word->defined_at && !word->takes_arguments)
            value = evaluate(s, &defined, end_of_line(s, word->defined_at));
        else
            value = word->is_name ? word->constant : strtod(word->text, NULL);
    }
    s->depth--;
    return value != 0 ? value : NAN;
}

// Sums, products and shifts of whole numbers, from left to right, which is near enough to tell
// whether they are huge. NaN if there is anything else in it.
static double evaluate(scales *s, int *i, int end) {
    double value = operand(s, i, end);
    while (*i < end && token_is_in(at(s, *i), " + - * / < ")) {
        char sign = at(s, (*i)++)->word->text[0];
        *i += sign == '<';
        double next = operand(s, i, end);
        value = sign == '*'   ? value * next
                : sign == '/' ? value / next
                : sign == '<' ? value * exp2(next)
                              : value + (sign == '+' ? next : -next);
    }
    return *i >= end || token_is_in(at(s, *i), " ) ] ; , ") ? value : NAN;
}

// An array that is written out in full is limited by its tokens instead.
static void check_constants(scales *s, int i, int end) {
    int next = i + 1;
    if (is(s, i, "=") && is(s, i - 3, "const"))
        at(s, i - 1)->word->constant = evaluate(s, &next, end);
    else if (is(s, i, "[") && evaluate(s, &next, end) > LONGEST_ARRAY &&
             !token_is_in(at(s, next + 1), " = ( ") && !is(s, next + 2, "="))
        s->excess = TOO_LONG_AN_ARRAY;
}

// ---- Tokens ----

static weight weigh_next(scales *s, int *i, int end, const arguments *given);

static void add(weight *sum, weight more) {
    sum->tokens += more.tokens;
    sum->inlined += more.inlined;
}

// `*i` is at the parenthesis of a macro's use, and moves past its partner.
static void weigh_arguments(scales *s, int *i, int end, const arguments *given, arguments *own) {
    int open = 1, count = 0;
    for (++*i; *i < end && open && !s->excess;) {
        open += is(s, *i, "(") - is(s, *i, ")");
        count += open == 1 && is(s, *i, ",");
        add(&own->weights[count % MOST_ARGUMENTS], weigh_next(s, i, end, given));
    }
}

// `*i` follows the macro's name.
static weight weigh_macro(scales *s, glsl_word *macro, int *i, int end, const arguments *given) {
    int defined_at = macro->defined_at, next = defined_at + 1, last = end_of_line(s, defined_at);
    arguments own = {0};
    if (macro->takes_arguments) {
        if (*i < end && is(s, *i, "(")) weigh_arguments(s, i, end, given, &own);
        for (next++; next < last && !is(s, next++, ")");)
            if (own.count < MOST_ARGUMENTS && !is(s, next - 1, ","))
                own.names[own.count++] = at(s, next - 1)->word;
    }
    weight sum = {0};
    macro->defined_at = 0; // A macro is not expanded inside itself.
    while (next < last && !s->excess) add(&sum, weigh_next(s, &next, last, &own));
    macro->defined_at = defined_at;
    return sum;
}

static weight weigh_token(scales *s, int i, int end) {
    const glsl_token *token = at(s, i);
    if (token_is_in(token, " ; , { } ")) s->operators = 0;
    s->operators += token_is_in(token, " + - * / % & | ^ < > = ? ! ~ [ . if for while do ");
    s->elses += token_is(token, "else");
    if (s->operators > LONGEST_CHAIN || s->elses > LONGEST_CHAIN) s->excess = TOO_LONG_A_CHAIN;
    if (abs(token->braces) + abs(token->parens) > DEEPEST) s->excess = TOO_DEEP;
    check_constants(s, i, end);
    return (weight){1, 1 + (is(s, i + 1, "(") ? token->word->inlined : 0)};
}

// One token, or one use of a macro.
static weight weigh_next(scales *s, int *i, int end, const arguments *given) {
    glsl_word *word = at(s, (*i)++)->word;
    if (++s->work > 8 * MOST_TOKENS) s->excess = TOO_MANY_TOKENS;
    if (strnlen(word->text, LONGEST_TOKEN + 1) > LONGEST_TOKEN) s->excess = TOO_LONG_A_TOKEN;
    for (int k = 0; given && k < given->count; k++)
        if (given->names[k] == word) return given->weights[k];
    if (!word->defined_at) return weigh_token(s, *i - 1, end);
    if (++s->depth > DEEPEST) s->excess = TOO_DEEP;
    weight sum = s->excess ? (weight){0} : weigh_macro(s, word, i, end, given);
    s->depth--;
    return sum;
}

const char *glsl_excess(glsl_tokens *tokens, int *line) {
    scales s = {.tokens = tokens};
    weight all = {0}, body = {0};
    glsl_word *function = NULL;
    for (int i = 0; i < tokens->all.count && !s.excess;) {
        const glsl_token *token = at(&s, i);
        *line = token->line;
        if (token->in_directive && token_is(token, "define") && is(&s, i - 1, "#")) {
            at(&s, i + 1)->word->defined_at = i + 1;
            i = end_of_line(&s, i);
            continue;
        }
        bool outside = !token->braces && !token->parens && !token->in_directive;
        if (outside && token->word->is_name && is(&s, i + 1, "(")) function = token->word;

        weight next = weigh_next(&s, &i, tokens->all.count, NULL);
        add(&all, next);
        add(&body, next);
        if (all.tokens > MOST_TOKENS) s.excess = TOO_MANY_TOKENS;
        if (body.inlined > MOST_INLINED) s.excess = TOO_MUCH_INLINED;
        if (token_is(token, "}") && token->braces == 1) {
            if (function && body.inlined > function->inlined) function->inlined = body.inlined;
            body = (weight){0};
            s.elses = 0;
        }
    }
    return s.excess;
}

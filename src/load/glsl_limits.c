// Expands macros and calls as a driver would, but only counts the tokens.
#include "load/glsl_limits.h"

enum { MOST_TOKENS = 1000000, DEEPEST = 200, MOST_ARGUMENTS = 32, LONGEST_CHAIN = 4000 };
#define MOST_INLINED 5e7

typedef struct {
    double tokens;  // With macros expanded.
    double inlined; // And with calls replaced by their functions too.
    double chain;   // Operators and `else`s in a row, each of which deepens the driver's stack.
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
    const char *excess;
} scales;

static weight weigh_next(scales *s, int *i, int end, const arguments *given);

static void add(weight *sum, weight more) {
    sum->tokens += more.tokens;
    sum->inlined += more.inlined;
    sum->chain += more.chain;
}

static bool is(const scales *s, int i, const char *text) {
    return token_is(glsl_token_at(s->tokens, i), text);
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
    int defined_at = macro->defined_at, at = defined_at + 1, last = at;
    int line = glsl_token_at(s->tokens, defined_at)->line;
    while (last < s->tokens->all.count && glsl_token_at(s->tokens, last)->line == line) last++;
    s->work += last - at;

    arguments own = {0};
    if (macro->takes_arguments) {
        if (*i < end && is(s, *i, "(")) weigh_arguments(s, i, end, given, &own);
        for (at++; at < last && !is(s, at++, ")");)
            if (own.count < MOST_ARGUMENTS && !is(s, at - 1, ","))
                own.names[own.count++] = glsl_token_at(s->tokens, at - 1)->word;
    }
    weight sum = {0};
    macro->defined_at = 0; // A macro is not expanded inside itself.
    while (at < last && !s->excess) add(&sum, weigh_next(s, &at, last, &own));
    macro->defined_at = defined_at;
    return sum;
}

// One token, or one use of a macro.
static weight weigh_next(scales *s, int *i, int end, const arguments *given) {
    glsl_word *word = glsl_token_at(s->tokens, (*i)++)->word;
    if (++s->work > 4 * MOST_TOKENS)
        s->excess = "its macros expand past the limit of a million tokens";
    for (int k = 0; given && k < given->count; k++)
        if (given->names[k] == word) return given->weights[k];
    if (!word->defined_at)
        return (weight){1, 1 + (is(s, *i, "(") ? word->inlined : 0),
                        strchr("+-*/%&|^<>=?!~[.", word->text[0]) && !word->text[1]};
    if (++s->depth > DEEPEST) s->excess = "its macros nest past the limit of 200 deep";
    weight sum = s->excess ? (weight){0} : weigh_macro(s, word, i, end, given);
    s->depth--;
    return sum;
}

const char *glsl_excess(glsl_tokens *tokens, int *line) {
    scales s = {.tokens = tokens};
    weight all = {0}, body = {0};
    glsl_word *function = NULL;
    double chain = 0;
    for (int i = 0, elses = 0; i < tokens->all.count && !s.excess;) {
        const glsl_token *token = glsl_token_at(tokens, i);
        *line = token->line;
        if (token->in_directive && token_is(token, "define") && is(&s, i - 1, "#")) {
            glsl_token_at(tokens, i + 1)->word->defined_at = i + 1;
            while (i < tokens->all.count && glsl_token_at(tokens, i)->line == *line) i++;
            continue;
        }
        bool outside = !token->braces && !token->parens && !token->in_directive;
        if (outside && token->word->is_name && is(&s, i + 1, "(")) function = token->word;
        if (token_is(token, "if") && !is(&s, i - 1, "else") && token->braces == 1) elses = 0;
        elses += token_is(token, "else");

        weight next = weigh_next(&s, &i, tokens->all.count, NULL);
        add(&all, next);
        add(&body, next);
        // A macro may hold many statements, so only its own length limits it.
        chain = token_is_in(token, " ; , { } ") ? 0 : chain + (next.tokens > 1 ? 0 : next.chain);
        if (token_is(token, "}") && token->braces == 1) {
            if (function && body.inlined > function->inlined) function->inlined = body.inlined;
            body = (weight){0};
            elses = 0;
        }
        if (all.tokens > MOST_TOKENS)
            s.excess = "its macros expand past the limit of a million tokens";
        if (body.inlined > MOST_INLINED)
            s.excess = "its calls, inlined, are past the limit of 50 million tokens";
        if (token->braces + token->parens > DEEPEST)
            s.excess = "its brackets nest past the limit of 200 deep";
        if (chain > LONGEST_CHAIN || elses > LONGEST_CHAIN)
            s.excess = "one statement is past the limit of 4,000 operators or branches";
    }
    return s.excess;
}

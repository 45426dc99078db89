// GLSL's preprocessor, for as long as the result cannot depend on the driver.
#include "tool/pack/minify_parts.h"

#include "load/glsl_tokens.h"
#include <assert.h>
#include <ctype.h>
#include <stdlib.h>

enum { MOST_EXPANDED = 1 << 22, DEEPEST = 200, MOST_PARAMETERS = 64 }; // The first is in bytes.

typedef struct mini_macro {
    bool takes_arguments;
    bool active; // It is being expanded, and may not be again.
    word_list parameters, body;
} mini_macro;

typedef struct {
    mini_word *word;
    bool spent;       // It named an active macro, and so is never expanded.
    mini_macro *ends; // Instead of a word: a mark after this macro's expansion.
} pending;

typedef LIST(pending) pending_list;

typedef struct {
    bool taking, taken; // This branch counts; this or an earlier one has, or none may.
} condition;

typedef struct {
    minifier *m;
    arena *scratch;
    const char *doubt;
    word_list defined;
    LIST(condition) conditions;
    size_t expanded;
    int depth;
} preprocessor;

static void doubt(preprocessor *p, const char *what) {
    if (!p->doubt) p->doubt = what;
}

static void spend(preprocessor *p, size_t bytes) {
    if ((p->expanded += bytes) > MOST_EXPANDED)
        doubt(p, "macros that expand past the limit of 4 MiB");
}

// Only the driver knows whether it defines these.
static void doubt_if_reserved(preprocessor *p, const mini_word *word) {
    bool reserved = strncmp(word->text, "GL_", 3) == 0 || strncmp(word->text, "__", 2) == 0;
    if (reserved && !word->macro && !word_is(word, "GL_ES"))
        doubt(p, "a macro that the driver defines");
}

// ---- Tokens ----

static bool touches(const glsl_token *token) { return *token->gap == *token->word->text; }

// The tokenizer cuts operators into characters, and numbers at the sign of their exponent.
static mini_word *next_word(preprocessor *p, const glsl_token **at) {
    static const char operators[] =
        " ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= <<= >>= ## ";
    const glsl_token *token = (*at)++;
    const char *text = token->word->text;
    if (isdigit((unsigned char)text[*text == '.'])) {
        bool cut = strchr("eE", text[strlen(text) - 1]) && !strpbrk(text, "xX") &&
                   token_is_in(token + 1, " + - ") && touches(token + 1) && touches(token + 2);
        if (cut)
            text =
                arena_format(p->scratch, "%s%s%s", text, token[1].word->text, token[2].word->text);
        *at += cut ? 2 : 0;
        return minify_word(p->m, text);
    }
    if (token->word->is_name) return minify_word(p->m, text);
    char joined[8] = {' ', *text};
    size_t length = 2;
    for (; *(*at)->word->text && touches(*at); ++*at, length++) {
        joined[length] = *(*at)->word->text;
        joined[length + 1] = ' ';
        if (!strstr(operators, joined)) break;
    }
    joined[length] = '\0';
    return minify_word(p->m, joined + 1);
}

// ---- Macros ----

static pending_list expand(preprocessor *p, pending_list input);

// The stack has the next token on top. At its bottom, the result has no word.
static pending pop(pending_list *stack) {
    while (stack->count) {
        pending top = stack->items[--stack->count];
        if (top.ends) {
            top.ends->active = false;
            continue;
        }
        top.spent |= top.word->macro && top.word->macro->active;
        return top;
    }
    return (pending){0};
}

// Fills in one list for each parameter, from just after the opening parenthesis.
static void read_arguments(preprocessor *p, pending_list *stack, pending_list *arguments,
                           int wanted) {
    int count = 0, open = 1;
    for (pending token = pop(stack); token.word; token = pop(stack)) {
        open += word_is(token.word, "(") - word_is(token.word, ")");
        if (open == 0 && count == wanted - (wanted > 0)) return;
        if (open == 0 || count >= wanted) break;
        if (open == 1 && word_is(token.word, ","))
            count++;
        else
            *LIST_PUSH(p->scratch, arguments[count]) = token;
        spend(p, 1);
    }
    doubt(p, "a macro whose arguments do not fit, or hold a directive");
}

static mini_word *paste(preprocessor *p, const mini_word *left, const mini_word *right) {
    const char *text = arena_format(p->scratch, "%s%s", left->text, right->text);
    bool plain = true;
    for (const char *c = text; *c; c++) plain &= isalnum((unsigned char)*c) || *c == '_';
    if (!plain) doubt(p, "## between tokens that are not names");
    return minify_word(p->m, text);
}

static pending_list substitute(preprocessor *p, const mini_macro *macro,
                               const pending_list *arguments) {
    pending_list result = {0};
    mini_word *const *body = macro->body.items;
    for (int i = 0; i < macro->body.count && !p->doubt; i++) {
        if (word_is(body[i], "##")) continue;
        bool joins_left = i > 0 && word_is(body[i - 1], "##");
        bool joins = joins_left || (i + 1 < macro->body.count && word_is(body[i + 1], "##"));
        pending_list part = {&(pending){.word = body[i]}, 1, 1};
        for (int k = 0; k < macro->parameters.count; k++)
            if (macro->parameters.items[k] == body[i])
                part = joins ? arguments[k] : expand(p, arguments[k]);
        if (joins && !part.count) doubt(p, "## beside an empty argument");
        for (int k = 0; k < part.count && !p->doubt; k++) {
            pending token = part.items[k];
            if (k == 0 && joins_left && result.count)
                token = (pending){.word = paste(p, result.items[--result.count].word, token.word)};
            *LIST_PUSH(p->scratch, result) = token;
            assert(token.word);
            spend(p, strlen(token.word->text));
        }
        spend(p, 1);
    }
    return result;
}

static void push_all(preprocessor *p, pending_list *stack, pending_list tokens) {
    while (tokens.count) *LIST_PUSH(p->scratch, *stack) = tokens.items[--tokens.count];
}

static bool opens_arguments(const pending_list *stack) {
    int top = stack->count - 1;
    while (top >= 0 && stack->items[top].ends) top--;
    return top >= 0 && word_is(stack->items[top].word, "(");
}

static pending_list expand(preprocessor *p, pending_list input) {
    pending_list stack = {0}, output = {0};
    push_all(p, &stack, input);
    if (p->depth) spend(p, (size_t)input.count);
    if (++p->depth > DEEPEST) doubt(p, "macros nested very deeply");
    for (pending token = pop(&stack); token.word && !p->doubt; token = pop(&stack)) {
        mini_macro *macro = token.spent ? NULL : token.word->macro;
        if (!macro || (macro->takes_arguments && !opens_arguments(&stack))) {
            doubt_if_reserved(p, token.word);
            *LIST_PUSH(p->scratch, output) = token;
            continue;
        }
        pending_list *arguments = ARENA_NEW(p->scratch, pending_list, macro->parameters.count + 1);
        if (macro->takes_arguments) {
            pop(&stack);
            read_arguments(p, &stack, arguments, macro->parameters.count);
        }
        pending_list body = substitute(p, macro, arguments);
        macro->active = true;
        *LIST_PUSH(p->scratch, stack) = (pending){.ends = macro};
        push_all(p, &stack, body);
    }
    p->depth--;
    return output;
}

// `line` starts at the macro's name.
static void define(preprocessor *p, const pending *line, int count, bool takes_arguments) {
    mini_macro *macro = line->word->macro = ARENA_NEW(p->scratch, mini_macro, 1);
    *LIST_PUSH(p->scratch, p->defined) = line->word;
    macro->takes_arguments = takes_arguments;
    int i = 1;
    for (bool open = takes_arguments; open && i < count; open = !word_is(line[i++].word, ")"))
        if (line[i].word->is_name) *LIST_PUSH(p->scratch, macro->parameters) = line[i].word;
    if (macro->parameters.count > MOST_PARAMETERS)
        doubt(p, "a macro past the limit of 64 parameters");
    for (; i < count; i++) *LIST_PUSH(p->scratch, macro->body) = line[i].word;
}

static void predefine(preprocessor *p, const char *name, const char *value) {
    pending line[] = {{.word = minify_word(p->m, name)}, {.word = minify_word(p->m, value)}};
    define(p, line, COUNT_OF(line), false);
}

// ---- Conditions ----

static int64_t operate(preprocessor *p, const char *sign, int64_t a, int64_t b) {
    bool shifts = sign[0] == sign[1] && strchr("<>", *sign);
    if ((strchr("/%", *sign) && !b) || (shifts && (a < 0 || b < 0 || b > 30)))
        return doubt(p, "arithmetic in an #if that has no sure result"), 0;
    if (shifts) return *sign == '<' ? a << b : a >> b;
    switch (*sign) {
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return a / b;
    case '%': return a % b;
    case '<': return a < b + (sign[1] == '=');
    case '>': return a > b - (sign[1] == '=');
    case '=': return a == b;
    case '!': return a != b;
    case '&': return sign[1] ? a && b : a & b;
    case '|': return sign[1] ? a || b : a | b;
    default: return sign[1] ? !a != !b : a ^ b;
    }
}

// Drivers count in 32 bits or in 64.
static int64_t in_range(preprocessor *p, int64_t value) {
    if (value >= -INT32_MAX && value <= INT32_MAX) return value;
    return doubt(p, "a very large number in an #if"), 0;
}

static int64_t evaluate(preprocessor *p, pending_list *stack, int loosest);

static int64_t evaluate_operand(preprocessor *p, pending_list *stack) {
    const mini_word *word = pop(stack).word;
    if (word_is(word, "(")) {
        int64_t value = evaluate(p, stack, PRECEDENCE_CHOICE + 1);
        if (word_is(pop(stack).word, ")")) return value;
    } else if (word && word->is_number) {
        char *end = NULL;
        int64_t value = strtoll(word->text, &end, 0);
        if (!*end) return in_range(p, value);
    } else if (word && word->is_name && !word_is(word, "defined") && !word_is(word, "true")) {
        return 0;
    } else if (word && !word->text[1] && strchr("+-~!", *word->text)) {
        int64_t value = evaluate(p, stack, PRECEDENCE_PREFIX);
        if (word_is(word, "!")) return !value;
        return word_is(word, "~") ? ~value : operate(p, word->text, 0, value);
    }
    return doubt(p, "an #if that drivers may read differently"), 0;
}

static int64_t evaluate(preprocessor *p, pending_list *stack, int loosest) {
    if (++p->depth > DEEPEST) doubt(p, "an #if nested very deeply");
    int64_t value = p->doubt ? 0 : evaluate_operand(p, stack);
    while (!p->doubt && stack->count &&
           stack->items[stack->count - 1].word->precedence >= loosest) {
        const mini_word *sign = stack->items[--stack->count].word;
        int64_t right = evaluate(p, stack, sign->precedence + 1);
        value = in_range(p, operate(p, sign->text, value, right));
    }
    p->depth--;
    return value;
}

static bool is_defined(preprocessor *p, const mini_word *name) {
    doubt_if_reserved(p, name);
    return name->macro != NULL;
}

// `line` starts at the word `if`, `ifdef`, `ifndef` or `elif`, and has another after it.
static bool holds(preprocessor *p, const pending *line, int count) {
    if (strstr(line->word->text, "def"))
        return is_defined(p, line[1].word) == word_is(line->word, "ifdef");
    pending_list tokens = {0}, stack = {0};
    for (int i = 1; i < count; i++) {
        pending token = line[i];
        if (word_is(token.word, "defined") && i + 1 < count) {
            bool enclosed = i + 3 < count && word_is(line[i + 1].word, "(");
            token.word = minify_word(p->m, is_defined(p, line[i + 1 + enclosed].word) ? "1" : "0");
            i += enclosed ? 3 : 1;
        }
        *LIST_PUSH(p->scratch, tokens) = token;
    }
    push_all(p, &stack, expand(p, tokens));
    bool value = evaluate(p, &stack, PRECEDENCE_CHOICE + 1) != 0;
    if (stack.count) doubt(p, "an #if that drivers may read differently");
    return value;
}

// ---- Lines ----

static bool is_taking(const preprocessor *p) {
    return !p->conditions.count || p->conditions.items[p->conditions.count - 1].taking;
}

// `hash` is the directive's first token, and `line` all the rest.
static void obey(preprocessor *p, const glsl_token *hash, const pending *line, int count) {
    bool taking = is_taking(p), opens = token_is_in(hash + 1, " if ifdef ifndef ");
    if (opens) *LIST_PUSH(p->scratch, p->conditions) = (condition){.taken = !taking};
    if ((opens || token_is_in(hash + 1, " elif else endif ")) && p->conditions.count) {
        condition *last = &p->conditions.items[p->conditions.count - 1];
        last->taking =
            !last->taken && (word_is(line->word, "else") || (count > 1 && holds(p, line, count)));
        last->taken |= last->taking;
        p->conditions.count -= word_is(line->word, "endif");
    } else if (taking && count > 1 && word_is(line->word, "define")) {
        define(p, line + 1, count - 1, glsl_opens_parameters(hash + 3));
    } else if (taking && count > 1 && word_is(line->word, "undef")) {
        line[1].word->macro = NULL;
    } else if (taking) {
        doubt(p, "a directive for the driver, such as #extension or #pragma");
    }
}

static void read_version(preprocessor *p, glsl_tokens *tokens, word_list *out) {
    bool es = glsl_find(tokens, "# version 300 es") == 0;
    if (!es && glsl_find(tokens, "# version 450") != 0) doubt(p, "another version of GLSL");
    if (token_is(glsl_token_at(tokens, 3), "compatibility")) doubt(p, "the compatibility profile");
    p->m->has_es |= es;
    predefine(p, "__VERSION__", es ? "300" : "450");
    predefine(p, es ? "GL_ES" : "GL_core_profile", "1");
    *LIST_PUSH(p->scratch, *out) = minify_word(p->m, es ? "#version 300 es\n" : "#version 450\n");
}

static glsl_tokens tokens_of(arena *memory, const char *source) {
    char *text = arena_string(memory, source, strlen(source));
    glsl_tidy(text, false);
    return glsl_tokenize(memory, text);
}

const char *minify_preprocess(minifier *m, arena *scratch, const char *source, word_list *out) {
    preprocessor p = {.m = m, .scratch = scratch};
    glsl_tokens tokens = tokens_of(scratch, source);
    read_version(&p, &tokens, out);
    const glsl_token *at = tokens.all.items, *end = at + tokens.all.count;
    for (bool is_version = true; at < end && !p.doubt; is_version = false) {
        // One directive, or all the code up to the next.
        const glsl_token *first = at;
        pending_list run = {0};
        while (at < end && (first->in_directive ? at->line == first->line : !at->in_directive))
            *LIST_PUSH(scratch, run) = (pending){.word = next_word(&p, &at)};
        if (first->in_directive && !is_version && run.count > 1)
            obey(&p, first, run.items + 1, run.count - 1);
        if (first->in_directive || !is_taking(&p)) continue;
        run = expand(&p, run);
        for (int i = 0; i < run.count; i++) *LIST_PUSH(scratch, *out) = run.items[i].word;
        if (run.count && run.items[run.count - 1].word->macro)
            doubt(&p, "a directive between a macro and its arguments");
    }
    if (p.conditions.count) doubt(&p, "an #if that is never closed");
    for (int i = 0; i < p.defined.count; i++) p.defined.items[i]->macro = NULL;
    return p.doubt;
}

const char *minify_strip(arena *memory, const char *source) {
    glsl_tokens tokens = tokens_of(memory, source);
    bool counts_lines = glsl_word_of(&tokens, "__LINE__")->uses > 0;
    for (int i = 1; i < tokens.all.count && !counts_lines; i++) {
        glsl_token *token = &tokens.all.items[i];
        bool in_directive = token->in_directive || token[-1].in_directive;
        bool needless = !in_directive &&
                        (token_is_in(token - 1, " ; , { } ( ") || token_is_in(token, " ; , { } "));
        if (touches(token)) continue;
        token->gap = in_directive && token->line != token[-1].line ? "\n" : needless ? "" : " ";
    }
    return glsl_join(memory, &tokens);
}

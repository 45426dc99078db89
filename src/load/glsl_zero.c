// Finds declarations by their shape alone, since macros are not expanded. What it cannot be sure
// of, it leaves as it is.
#include "load/glsl_mend.h"

typedef struct {
    int helpers; // Functions added, for naming the next.
    // Tokens skipped and bytes added. Only nonsense makes for many, and the driver will say so.
    size_t work;
} tally;

// The code outside directives, or the body of one macro.
typedef struct {
    glsl_tokens *tokens;
    LIST(glsl_token *) run;
    bool is_macro;
    int braces; // How many are known to be open round it.
    tally *done;
} scanner;

// One name in a declaration.
typedef struct {
    const char *name, *zero;
    const char *length; // If it is an array.
    bool initialised;
    glsl_token *last;
} variable;

typedef LIST(variable) variable_list;

enum { LONGEST_LENGTH_TOKENS = 32, MOST_WORK = 10000000 };

#define PRECISIONS " highp mediump lowp precise "

static glsl_token *at(const scanner *s, int i) {
    return i >= 0 && i < s->run.count ? s->run.items[i] : glsl_token_at(s->tokens, -1);
}

static bool is(const scanner *s, int i, const char *text) { return token_is(at(s, i), text); }

static bool spend(const scanner *s, size_t work) { return (s->done->work += work) <= MOST_WORK; }

static void add_after(const scanner *s, glsl_token *token, const char *text) {
    token->after = arena_format(s->tokens->memory, "%s%s", token->after ? token->after : "", text);
    spend(s, strlen(token->after));
}

// The first of `stops` that is not inside brackets opened from `i` on, or an unmatched closing one.
static int skip_to(const scanner *s, int i, const char *stops) {
    for (int depth = 0; i < s->run.count; i++) {
        if (!spend(s, 1)) return s->run.count;
        char c = at(s, i)->word->text[0];
        if (depth == 0 && strchr(stops, c)) break;
        depth += (strchr("([{", c) != NULL) - (strchr(")]}", c) != NULL);
        if (depth < 0) break;
    }
    return i;
}

// Moves past any `[length]`. A second one, or an odd one, makes the variable one to leave alone.
static int read_length(const scanner *s, int i, variable *v) {
    while (is(s, i, "[")) {
        int end = skip_to(s, i + 1, "");
        if (v->length || end == i + 1 || end - i > LONGEST_LENGTH_TOKENS) v->zero = "";
        v->length = "";
        for (i++; i < end && *v->zero; i++) {
            const glsl_token *token = at(s, i);
            v->length = arena_format(s->tokens->memory, "%s%s%s", v->length,
                                     strspn(token->gap, " \t\n") ? " " : "", token->word->text);
        }
        i = end + 1;
    }
    return i;
}

// `i` is at a name, and moves past it and its length.
static variable read_variable(const scanner *s, int *i, variable type) {
    glsl_word *word = at(s, *i)->word;
    word->declared = true;
    type.name = word->text;
    if (word->is_macro && !word->takes_arguments) type.zero = "";
    *i = read_length(s, *i + 1, &type);
    type.last = at(s, *i - 1);
    type.initialised = is(s, *i, "=");
    return type;
}

// `i` follows a type. Returns where the list of names ends, which is at a semicolon if all is well.
static int read_variables(const scanner *s, int i, const char *zero, variable_list *list) {
    variable type = {.zero = zero};
    for (i = read_length(s, i, &type); at(s, i)->word->is_name; i++) {
        variable v = read_variable(s, &i, type);
        if (v.initialised) i = skip_to(s, i, ",;");
        if (!is(s, i, ",") && !is(s, i, ";")) break;
        *LIST_PUSH(s->tokens->memory, *list) = v;
        if (is(s, i, ";")) break;
    }
    return i;
}

// Statements that zero those of the variables that need it. `owner` stands before each name.
static const char *zeroing(const scanner *s, const char *owner, variable_list list) {
    arena *memory = s->tokens->memory;
    LIST(char) text = {0};
    for (const variable *v = list.items; v && v < list.items + list.count; v++) {
        if (v->initialised || !*v->zero || !spend(s, 0)) continue;
        const char *statement =
            v->length ? arena_format(memory,
                                     " for (int orrery_i = 0; orrery_i < int(%s); orrery_i++)"
                                     " %s%s[orrery_i] = %s;",
                                     v->length, owner, v->name, v->zero)
                      : arena_format(memory, " %s%s = %s;", owner, v->name, v->zero);
        spend(s, strlen(statement));
        for (; *statement; statement++) *LIST_PUSH(memory, text) = *statement;
    }
    *LIST_PUSH(memory, text) = '\0';
    return text.items;
}

// Most variables get an initial value. An array needs a loop after its declaration, and outside a
// function that loop must hide in the initial value of something else.
static int zero_declaration(const scanner *s, int i, const char *zero) {
    variable_list list = {0};
    int end = read_variables(s, i, zero, &list);
    if (!is(s, end, ";")) return end;
    for (variable *v = list.items; v && v < list.items + list.count; v++) {
        if (v->initialised || v->length || !*v->zero || !spend(s, 0)) continue;
        add_after(s, v->last, arena_format(s->tokens->memory, " = %s", v->zero));
        v->initialised = true;
    }
    glsl_token *semicolon = at(s, end);
    const char *loops = zeroing(s, "", list);
    if (!*loops || semicolon->parens || !s->tokens->balanced) return end;
    int n = ++s->done->helpers;
    add_after(s, semicolon,
              s->braces + semicolon->braces
                  ? loops
                  : arena_format(s->tokens->memory,
                                 " bool orrery_fill%d() {%s return true; }"
                                 " bool orrery_filled%d = orrery_fill%d();",
                                 n, loops, n, n));
    return end;
}

// `open` is the parenthesis of what may be a function's definition.
static int zero_out_parameters(const scanner *s, int open) {
    variable_list outs = {0};
    int close = skip_to(s, open + 1, "");
    for (int i = open + 1; i < close;) {
        if (!is(s, i++, "out")) continue;
        while (token_is_in(at(s, i), PRECISIONS)) i++;
        variable type = {.zero = at(s, i)->word->zero};
        if (!type.zero) continue;
        i = read_length(s, i + 1, &type);
        if (at(s, i)->word->is_name)
            *LIST_PUSH(s->tokens->memory, outs) = read_variable(s, &i, type);
    }
    // With a directive in between, the parameters and the brace may be of different branches.
    bool plain = at(s, close + 1) - at(s, open) == close + 1 - open;
    if (is(s, close + 1, "{") && plain) add_after(s, at(s, close + 1), zeroing(s, "", outs));
    return close;
}

// A struct's zero comes from a function, written after it. So it must be outside any other.
static int read_struct(const scanner *s, int open) {
    arena *memory = s->tokens->memory;
    int close = skip_to(s, open + 1, ""), end = skip_to(s, close + 1, ";");
    glsl_word *name = at(s, open - 1)->word;
    if (is(s, open - 1, "struct")) return close;
    bool sure = !s->is_macro && !at(s, open)->braces && s->tokens->balanced && is(s, end, ";") &&
                at(s, end) - at(s, open) == end - open && !name->zero && !name->is_macro;
    variable_list fields = {0};
    for (int i = open + 1; i < close && sure; i++) {
        while (token_is_in(at(s, i), PRECISIONS)) i++;
        const char *zero = at(s, i)->word->zero;
        sure = zero && *zero && is(s, i = read_variables(s, i + 1, zero, &fields), ";");
    }
    name->declared = true;
    name->zero = sure ? arena_format(memory, "orrery_zero%d()", ++s->done->helpers) : "";
    if (sure)
        add_after(s, at(s, end),
                  arena_format(memory, " %s %s { %s orrery_s;%s return orrery_s; }", name->text,
                               name->zero, name->text, zeroing(s, "orrery_s.", fields)));
    return close;
}

// At the top of a macro there is no telling a variable from a parameter or a struct's field.
static bool starts_statement(const scanner *s, int i) {
    while (token_is_in(at(s, i - 1), PRECISIONS)) i--;
    if (is(s, i - 1, "(")) return is(s, i - 2, "for");
    if (at(s, i)->parens || (s->is_macro && !s->braces && !at(s, i)->braces)) return false;
    return i == 0 || at(s, i - 1)->word->ends_statement || token_is_in(at(s, i - 1), " ; { } : ");
}

static void scan(const scanner *s) {
    for (int i = 0; i < s->run.count; i++) {
        const char *zero = at(s, i)->word->zero;
        if (is(s, i, "{") && (is(s, i - 1, "struct") || is(s, i - 2, "struct"))) {
            i = read_struct(s, i);
        } else if (is(s, i, "{") && token_is_in(at(s, i - 2), " uniform buffer in out ")) {
            i = skip_to(s, i + 1, ""); // A block of uniforms, or the like.
        } else if (zero && at(s, i + 1)->word->is_name && is(s, i + 2, "(")) {
            i = zero_out_parameters(s, i + 2);
        } else if (zero && starts_statement(s, i)) {
            i = zero_declaration(s, i + 1, zero);
        }
    }
}

// `i` is at the macro's name. One that stands for a type is a type.
static void scan_macro(const scanner *code, int i) {
    scanner s = {.tokens = code->tokens, .is_macro = true, .done = code->done};
    glsl_token *name = glsl_token_at(s.tokens, i);
    // Golfers define the entry point as a macro, whose body is then that of a function.
    s.braces = token_is(name, "mainImage") && name->word->takes_arguments;
    while (s.braces && i < s.tokens->all.count && !token_is(glsl_token_at(s.tokens, i), ")") &&
           spend(&s, 1))
        i++;
    while (++i < s.tokens->all.count && s.tokens->all.items[i].line == name->line)
        *LIST_PUSH(s.tokens->memory, s.run) = &s.tokens->all.items[i];
    const glsl_word *body = at(&s, 0)->word;
    if (s.run.count == 1 && body->zero && *body->zero && !name->word->zero)
        name->word->zero = arena_format(s.tokens->memory, "%s(0)", name->word->text);
    scan(&s);
}

static void name_types(glsl_tokens *tokens) {
    static const char *const shapes[] = {"vec", "ivec",  "uvec",  "bvec",
                                         "mat", "mat2x", "mat3x", "mat4x"};
    static const char *const scalars[] = {"float", "int", "uint", "bool"};
    static const char *const opaque[] = {"void", "sampler1D", "sampler2D", "sampler3D",
                                         "samplerCube"};
    for (int i = 0; i < 3 * COUNT_OF(shapes) + COUNT_OF(scalars); i++) {
        const char *type = i < COUNT_OF(scalars) ? scalars[i] : NULL;
        int k = i - COUNT_OF(scalars);
        if (!type) type = arena_format(tokens->memory, "%s%d", shapes[k / 3], 2 + k % 3);
        glsl_word_of(tokens, type)->zero = arena_format(tokens->memory, "%s(0)", type);
    }
    for (int i = 0; i < COUNT_OF(opaque); i++) glsl_word_of(tokens, opaque[i])->zero = "";
}

void glsl_zero_variables(glsl_tokens *tokens) {
    scanner code = {.tokens = tokens, .done = &(tally){0}};
    name_types(tokens);
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_token *token = &tokens->all.items[i];
        if (token->dead) continue;
        if (!token->in_directive)
            *LIST_PUSH(tokens->memory, code.run) = token;
        else if (token_is(token, "#") && token_is(token + 1, "define"))
            scan_macro(&code, i + 2);
    }
    scan(&code);
    for (int i = 0; i < tokens->all.count; i++) {
        const glsl_token *token = &tokens->all.items[i];
        if (token->word->zero && (!token->in_directive || token[1].line == token->line))
            token[1].word->declared = true;
    }
}

void glsl_zero_output(glsl_tokens *tokens) {
    int output = glsl_find(tokens, "out vec4"), i = glsl_find(tokens, "void main (");
    const glsl_token *name = glsl_token_at(tokens, output + 2);
    while (i >= 0 && i < tokens->all.count && !token_is_in(glsl_token_at(tokens, i), " { ; ")) i++;
    glsl_token *brace = glsl_token_at(tokens, i);
    if (output >= 0 && output < i && !name->parens && token_is(brace, "{"))
        brace->after = arena_format(tokens->memory, " %s = vec4(0);", name->word->text);
}

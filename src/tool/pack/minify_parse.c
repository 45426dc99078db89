// Preprocessed GLSL into trees. It needs to know no types, so a unit reads the same in any shader.
// Local names are resolved here, and global ones by minify_link.
#include "tool/pack/minify_parts.h"

enum { DEEPEST = 1000 };    // Every later step recurses over the tree,
enum { MOST_NAMES = 4000 }; // and some compare each name of a function or a shader with the rest.

enum { MOST_QUALIFIERS = 16 };

#define TOO_MANY_NAMES "a function or a shader past the limit of 4,000 names"

typedef struct {
    minifier *m;
    mini_word *const *at, *const *end;
    const char *doubt;
    int depth, names;
    int scope; // Zero outside functions.
    LIST(mini_local *) locals;
} parser;

typedef enum { AS_VARIABLE, AS_PARAMETER, AS_FIELD, AS_BLOCK_MEMBER } declaring;

static mini_node *expression(parser *p, int loosest);
static mini_node *statement(parser *p);
static mini_node *declaration(parser *p, declaring as);

// ---- Tokens and nodes ----

// It also skips all the rest, so that every loop ends.
static void doubt(parser *p, const char *what) {
    if (!p->doubt) p->doubt = what;
    p->at = p->end;
}

static mini_word *peek(const parser *p, int ahead) {
    return ahead < p->end - p->at ? p->at[ahead] : minify_word(p->m, "");
}

static bool sees(const parser *p, const char *text) { return word_is(peek(p, 0), text); }

static mini_word *take(parser *p) {
    if (p->at < p->end) return *p->at++;
    doubt(p, "unfamiliar syntax");
    return peek(p, 0);
}

static bool accept(parser *p, const char *text) { return sees(p, text) && take(p); }

static void expect(parser *p, const char *text) {
    if (!accept(p, text)) doubt(p, "unfamiliar syntax");
}

static bool until(parser *p, const char *text) { return !p->doubt && !accept(p, text); }

// Adding a child walks past the others, so lists of any kind are counted as names are.
static void count_part(parser *p) {
    if (++p->names > MOST_NAMES) doubt(p, TOO_MANY_NAMES);
}

static mini_word *take_name(parser *p) {
    if (!peek(p, 0)->is_name) doubt(p, "unfamiliar syntax");
    return take(p);
}

static void descend(parser *p) {
    if (++p->depth > DEEPEST) doubt(p, "code that is nested very deeply");
}

static mini_node *node_of(parser *p, node_kind kind, mini_word *word, mini_node *first) {
    mini_node *node = ARENA_NEW(p->m->memory, mini_node, 1);
    *node = (mini_node){.kind = kind, .word = word, .first = first};
    return node;
}

// `children` may be several, linked already.
static mini_node *add(mini_node *parent, mini_node *children) {
    mini_node **link = &parent->first;
    while (*link) link = &(*link)->next;
    *link = children;
    return parent;
}

// Takes the next token, which must be `text` unless that is NULL, to be written as it is.
static void add_word(parser *p, mini_node *parent, const char *text) {
    if (text && !sees(p, text)) doubt(p, "unfamiliar syntax");
    add(parent, node_of(p, NODE_WORD, take(p), NULL));
}

// ---- Scopes ----

typedef struct {
    int scope, locals;
} outer_scope;

static outer_scope scope_open(parser *p) {
    outer_scope outer = {p->scope, p->locals.count};
    p->scope = ++p->m->scopes;
    return outer;
}

static void scope_close(parser *p, outer_scope outer) {
    while (p->locals.count > outer.locals) {
        const mini_local *local = p->locals.items[--p->locals.count];
        local->name->local = local->hidden;
    }
    p->scope = outer.scope;
}

static mini_node *declare(parser *p, mini_node *name) {
    name->declares = true;
    if (!p->scope) return name;
    mini_local *local = name->local = ARENA_NEW(p->m->memory, mini_local, 1);
    *local = (mini_local){name->word, .hidden = name->word->local, .scope = p->scope};
    name->word->local = *LIST_PUSH(p->m->memory, p->locals) = local;
    return name;
}

// ---- Expressions ----

static mini_node *primary(parser *p) {
    if (accept(p, "(")) {
        mini_node *inner = expression(p, PRECEDENCE_COMMA);
        expect(p, ")");
        return inner;
    }
    if (peek(p, 0)->is_number) return node_of(p, NODE_NUMBER, take(p), NULL);
    mini_node *name = node_of(p, NODE_NAME, take_name(p), NULL);
    name->local = sees(p, "(") ? NULL : name->word->local;
    return name;
}

static mini_node *postfix(parser *p) {
    int depth = p->depth;
    mini_node *node = primary(p);
    for (;; descend(p)) {
        if (accept(p, "(")) {
            node = node_of(p, NODE_CALL, NULL, node);
            for (mini_node *last = node->first; until(p, ")"); last = last->next) {
                if (last != node->first) expect(p, ",");
                last->next = expression(p, PRECEDENCE_ASSIGN);
            }
        } else if (accept(p, "[")) {
            node = node_of(p, NODE_INDEX, NULL, node);
            if (!sees(p, "]")) add(node, expression(p, PRECEDENCE_COMMA));
            expect(p, "]");
        } else if (accept(p, ".")) {
            node = node_of(p, NODE_FIELD, take_name(p), node);
        } else if (sees(p, "++") || sees(p, "--")) {
            node = node_of(p, NODE_POSTFIX, take(p), node);
        } else {
            p->depth = depth;
            return node;
        }
    }
}

static mini_node *operand(parser *p) {
    const char *text = peek(p, 0)->text;
    if (!*text || !strchr("+-!~", *text) || text[1] == '=') return postfix(p);
    mini_word *sign = take(p);
    return node_of(p, NODE_PREFIX, sign, expression(p, PRECEDENCE_PREFIX));
}

static mini_node *expression(parser *p, int loosest) {
    int depth = p->depth;
    descend(p);
    mini_node *left = operand(p);
    for (; peek(p, 0)->precedence >= loosest; descend(p)) {
        mini_word *sign = take(p);
        bool chooses = sign->precedence == PRECEDENCE_CHOICE;
        left = node_of(p, chooses ? NODE_CHOICE : NODE_BINARY, sign, left);
        if (chooses) {
            add(left, expression(p, PRECEDENCE_COMMA));
            expect(p, ":");
        }
        bool from_right = chooses || sign->precedence == PRECEDENCE_ASSIGN;
        add(left, expression(p, from_right ? PRECEDENCE_ASSIGN : sign->precedence + 1));
    }
    p->depth = depth;
    return left;
}

static mini_node *initial_value(parser *p) {
    if (!accept(p, "{")) return expression(p, PRECEDENCE_ASSIGN);
    descend(p);
    mini_node *braces = node_of(p, NODE_BRACES, NULL, NULL);
    for (mini_node **link = &braces->first; until(p, "}"); link = &(*link)->next) {
        *link = initial_value(p);
        if (!sees(p, "}")) expect(p, ",");
    }
    p->depth--;
    return braces;
}

// ---- Declarations ----

static mini_node *add_sizes(parser *p, mini_node *parent) {
    while (sees(p, "[")) {
        count_part(p);
        add_word(p, parent, "[");
        if (!sees(p, "]")) add(parent, expression(p, PRECEDENCE_CHOICE));
        add_word(p, parent, "]");
    }
    return parent;
}

static mini_node *layout(parser *p) {
    mini_node *run = node_of(p, NODE_RUN, NULL, NULL);
    while (!p->doubt && !sees(p, ")")) {
        bool has_value = sees(p, "=");
        count_part(p);
        add_word(p, run, NULL);
        if (has_value) add(run, expression(p, PRECEDENCE_CHOICE));
    }
    add_word(p, run, ")");
    return run;
}

// GLSL ES leaves some of desktop GLSL's qualifiers free to be names.
static bool sees_qualifier(const parser *p) {
    const mini_word *word = peek(p, 0), *next = peek(p, 1);
    return word->is_qualifier && (next->is_name || word_is(word, "layout") || word_is(word, "in") ||
                                  word_is(word, "out") || word_is(word, "uniform") ||
                                  (word_is(word, "buffer") && !p->scope && word_is(next, ";")));
}

static mini_node *members(parser *p, declaring as) {
    mini_node *block = node_of(p, NODE_BLOCK, NULL, NULL);
    descend(p);
    expect(p, "{");
    for (mini_node **link = &block->first; until(p, "}");)
        for (*link = declaration(p, as); *link;) link = &(*link)->next;
    p->depth--;
    return block;
}

static mini_node *structure(parser *p) {
    if (p->scope) doubt(p, "a struct that is declared inside a function");
    mini_node *node = node_of(p, NODE_STRUCT, NULL, NULL);
    if (!sees(p, "{")) add(node, declare(p, node_of(p, NODE_NAME, take_name(p), NULL)));
    return add(node, members(p, AS_FIELD));
}

// It may be only qualifiers, as in `layout(local_size_x = 8) in;`.
static mini_node *type(parser *p, declaring as) {
    mini_node *node = node_of(p, NODE_TYPE, NULL, NULL);
    for (int count = 0; sees_qualifier(p); count++) {
        if (count == MOST_QUALIFIERS) doubt(p, "unfamiliar syntax");
        p->m->has_low_precision |= sees(p, "mediump") || sees(p, "lowp");
        if (sees(p, "layout"))
            add(node, layout(p));
        else if (as != AS_PARAMETER || !accept(p, "in"))
            add_word(p, node, NULL);
    }
    if (sees(p, "subroutine")) doubt(p, "subroutines");
    if (as == AS_VARIABLE && word_is(peek(p, 1), ",")) doubt(p, "a qualifier for several names");
    if (accept(p, "struct")) {
        add(node, structure(p));
    } else if (word_is(peek(p, 1), "{")) { // An interface block.
        peek(p, 0)->keeps_name = true;
        add_word(p, node, NULL);
        add(node, members(p, AS_BLOCK_MEMBER));
    } else if (!sees(p, ";")) {
        node->word = take_name(p);
        if (node->word->local) doubt(p, "a qualifier that is added to a local variable");
        add(node, node_of(p, NODE_NAME, node->word, NULL));
    }
    return add_sizes(p, node);
}

// Its name means it only from the end of its initial value on.
static mini_node *variable(parser *p, const mini_node *of_type, declaring as) {
    count_part(p);
    bool is_member = as == AS_FIELD || as == AS_BLOCK_MEMBER;
    mini_node *name = node_of(p, is_member ? NODE_MEMBER : NODE_NAME, take_name(p), NULL);
    mini_node *node = node_of(p, NODE_VARIABLE, NULL, name);
    add(node, add_sizes(p, node_of(p, NODE_RUN, NULL, NULL)));
    if (accept(p, "=")) add(node, initial_value(p));
    if (!is_member) declare(p, name);
    if (name->local) name->local->is_const = minify_has_qualifier(of_type, "const");
    if (as == AS_BLOCK_MEMBER) name->word->keeps_name = name->word->field_keeps_name = true;
    return node;
}

// Gives one declaration for each variable, linked together, unless they share a new type.
static mini_node *variables(parser *p, mini_node *of_type, declaring as) {
    mini_node *first = node_of(p, NODE_DECLARATION, NULL, of_type), *last = first;
    for (bool more = !sees(p, ";"); more; more = accept(p, ",")) {
        if (of_type->next && of_type->word)
            last = last->next = node_of(p, NODE_DECLARATION, NULL,
                                        node_of(p, NODE_TYPE, of_type->word, of_type->first));
        add(last, variable(p, of_type, as));
    }
    expect(p, ";");
    return first;
}

static mini_node *declaration(parser *p, declaring as) { return variables(p, type(p, as), as); }

// ---- Statements ----

static bool sees_declaration(const parser *p) {
    if (sees_qualifier(p) || sees(p, "struct")) return true;
    int ahead = 1;
    for (int open = 0; *peek(p, ahead)->text && (open || word_is(peek(p, ahead), "[")); ahead++)
        open += word_is(peek(p, ahead), "[") - word_is(peek(p, ahead), "]");
    return peek(p, 0)->is_name && peek(p, ahead)->is_name;
}

// Always a block, which is the current scope's own.
static mini_node *body(parser *p) {
    mini_node *block = node_of(p, NODE_BLOCK, NULL, NULL);
    if (!accept(p, "{")) return add(block, statement(p));
    for (mini_node **link = &block->first; until(p, "}");)
        for (*link = statement(p); *link;) link = &(*link)->next;
    return block;
}

static mini_node *scoped_body(parser *p) {
    outer_scope outer = scope_open(p);
    mini_node *block = body(p);
    scope_close(p, outer);
    return block;
}

static mini_node *condition(parser *p) {
    expect(p, "(");
    mini_node *node = expression(p, PRECEDENCE_COMMA);
    expect(p, ")");
    return node;
}

static mini_node *simple(parser *p, mini_word *keyword) {
    mini_node *value = sees(p, ";") ? NULL : expression(p, PRECEDENCE_COMMA);
    expect(p, ";");
    return node_of(p, NODE_SIMPLE, keyword, value);
}

// The variables of a `for` have only one declaration, and share their scope with its body.
static mini_node *loop(parser *p) {
    outer_scope outer = scope_open(p);
    mini_node *head = node_of(p, NODE_RUN, NULL, NULL);
    bool has_three_parts = sees(p, "for");
    add_word(p, head, NULL);
    add_word(p, head, "(");
    if (has_three_parts) {
        mini_node *start = sees_declaration(p) ? declaration(p, AS_VARIABLE) : simple(p, NULL);
        for (; start->next; start->next = start->next->next) add(start, start->next->first->next);
        add(add(head, start), simple(p, NULL));
    }
    if (!sees(p, ")")) add(head, expression(p, PRECEDENCE_COMMA));
    add_word(p, head, ")");
    mini_node *node = add(node_of(p, NODE_LOOP, NULL, head), body(p));
    scope_close(p, outer);
    return node;
}

// A label of a switch, or a precision statement.
static mini_node *words_up_to(parser *p, const char *last) {
    mini_node *run = node_of(p, NODE_RUN, NULL, NULL);
    bool has_value = sees(p, "case");
    do {
        if (!has_value) count_part(p);
        p->m->has_low_precision |= sees(p, "mediump") || sees(p, "lowp");
        add_word(p, run, NULL);
        if (has_value) add(run, expression(p, PRECEDENCE_COMMA));
    } while (!p->doubt && !has_value && !sees(p, last));
    add_word(p, run, last);
    return run;
}

static mini_node *any_statement(parser *p) {
    if (sees(p, "{")) return scoped_body(p);
    if (sees(p, "for") || sees(p, "while") || sees(p, "switch")) return loop(p);
    if (sees(p, "case") || sees(p, "default")) return words_up_to(p, ":");
    if (sees(p, "precision")) return words_up_to(p, ";");
    if (sees(p, "return") || sees(p, "break") || sees(p, "continue") || sees(p, "discard"))
        return simple(p, take(p));
    if (accept(p, "if")) {
        mini_node *node = node_of(p, NODE_IF, NULL, condition(p));
        add(node, scoped_body(p));
        return accept(p, "else") ? add(node, scoped_body(p)) : node;
    }
    if (accept(p, "do")) {
        mini_node *node = node_of(p, NODE_DO, NULL, scoped_body(p));
        expect(p, "while");
        add(node, condition(p));
        expect(p, ";");
        return node;
    }
    return sees_declaration(p) ? declaration(p, AS_VARIABLE) : simple(p, NULL);
}

static mini_node *statement(parser *p) {
    descend(p);
    mini_node *node = any_statement(p);
    p->depth--;
    return node;
}

// ---- Units ----

static mini_node *function(parser *p, mini_node *result) {
    mini_node *node = node_of(p, NODE_FUNCTION, NULL, result);
    mini_node *parameters = node_of(p, NODE_RUN, NULL, NULL);
    add(add(node, declare(p, node_of(p, NODE_NAME, take_name(p), NULL))), parameters);
    outer_scope outer = scope_open(p);
    expect(p, "(");
    while (until(p, ")")) {
        if (parameters->first) expect(p, ",");
        count_part(p);
        mini_node *parameter = node_of(p, NODE_DECLARATION, NULL, type(p, AS_PARAMETER));
        if (peek(p, 0)->is_name) add(parameter, variable(p, parameter->first, AS_PARAMETER));
        add(parameters, parameter);
    }
    if (!accept(p, ";")) add(node, body(p));
    scope_close(p, outer);
    return node;
}

static void list_declared(minifier *m, const mini_node *node, word_list *names) {
    if (node->declares && !node->local) *LIST_PUSH(m->memory, *names) = node->word;
    EACH_CHILD (child, node) list_declared(m, child, names);
}

static mini_unit *unit_of(minifier *m, mini_node *root) {
    mini_unit *unit = ARENA_NEW(m->memory, mini_unit, 1);
    unit->root = root;
    list_declared(m, root, &unit->declared);
    return unit;
}

mini_unit *minify_verbatim(minifier *m, const char *text) {
    mini_word *word = minify_word(m, text);
    if (!word->units.count)
        *LIST_PUSH(m->memory, word->units) =
            unit_of(m, node_of(&(parser){.m = m}, NODE_WORD, word, NULL));
    return word->units.items[0];
}

static unit_list outermost(parser *p) {
    unit_list units = {0};
    mini_node *root = NULL;
    if (sees(p, "precision")) {
        root = words_up_to(p, ";");
    } else if (!accept(p, ";")) {
        root = type(p, AS_VARIABLE);
        root = word_is(peek(p, 1), "(") ? function(p, root) : variables(p, root, AS_VARIABLE);
    }
    if (p->at != p->end) doubt(p, "unfamiliar syntax");
    for (; root && !p->doubt; root = root->next)
        *LIST_PUSH(p->m->memory, units) = unit_of(p->m, root);
    for (int i = 0; i < units.count; i++) units.items[i]->root->next = NULL;
    return units;
}

// How many words the first declaration has. A function's body ends one, as does a semicolon.
static int outermost_length(mini_word *const *words, int count) {
    bool is_function = false;
    for (int i = 0, open = 0; i < count; i++) {
        char c = *words[i]->text;
        is_function |= c == '{' && !open && i > 0 && word_is(words[i - 1], ")");
        open += (c == '{') - (c == '}');
        if (!open && (c == ';' || is_function)) return i + 1;
    }
    return count;
}

static mini_word *as_one_word(minifier *m, arena *scratch, mini_word *const *words, int count) {
    size_t length = 0;
    for (int i = 0; i < count; i++) length += strlen(words[i]->text) + 1;
    char *text = arena_alloc(scratch, length + 1), *end = text;
    for (int i = 0; i < count; i++) end = stpcpy(stpcpy(end, " "), words[i]->text);
    return minify_word(m, text);
}

const char *minify_parse(minifier *m, arena *scratch, word_list code, unit_list *shader) {
    *LIST_PUSH(m->memory, *shader) = minify_verbatim(m, code.items[0]->text);
    for (int i = 1, length = 0; i < code.count; i += length) {
        length = outermost_length(code.items + i, code.count - i);
        unit_list *units = &as_one_word(m, scratch, code.items + i, length)->units;
        parser p = {.m = m, .at = code.items + i, .end = code.items + i + length};
        if (!units->count) *units = outermost(&p);
        if (p.doubt) return p.doubt;
        for (int k = 0; k < units->count; k++) *LIST_PUSH(m->memory, *shader) = units->items[k];
        if (shader->count > MOST_NAMES) return TOO_MANY_NAMES;
    }
    return NULL;
}

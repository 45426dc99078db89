// Trees back into words, with no more parentheses and braces than they need.
#include "tool/pack/minify_parts.h"

enum { PRECEDENCE_POSTFIX = PRECEDENCE_PREFIX + 1 };

typedef struct {
    minifier *m;
    word_list out;
} printer;

static void print(printer *p, const mini_node *node);

static void put_word(printer *p, mini_word *word) { *LIST_PUSH(p->m->memory, p->out) = word; }
static void put(printer *p, const char *text) { put_word(p, minify_word(p->m, text)); }

// ---- Expressions ----

static int precedence_of(const mini_node *node) {
    if (node->kind == NODE_BINARY || node->kind == NODE_CHOICE) return node->word->precedence;
    // A number before a swizzle would swallow its point.
    return node->kind == NODE_PREFIX || node->kind == NODE_NUMBER ? PRECEDENCE_PREFIX
                                                                  : PRECEDENCE_POSTFIX;
}

static void print_within(printer *p, const mini_node *node, int loosest) {
    if (precedence_of(node) < loosest) put(p, "(");
    print(p, node);
    if (precedence_of(node) < loosest) put(p, ")");
}

static void print_list(printer *p, const char *open, const mini_node *item, const char *close) {
    put(p, open);
    for (; item; item = item->next) {
        print_within(p, item, PRECEDENCE_ASSIGN);
        if (item->next) put(p, ",");
    }
    put(p, close);
}

static void print_postfix(printer *p, const mini_node *node) {
    const mini_node *rest = node->first->next;
    print_within(p, node->first, PRECEDENCE_POSTFIX);
    if (node->kind == NODE_CALL) {
        print_list(p, "(", rest, ")");
    } else if (node->kind == NODE_INDEX) {
        print_list(p, "[", rest, "]");
    } else {
        if (node->kind == NODE_FIELD) put(p, ".");
        put_word(p, node->word->new_field_name ? node->word->new_field_name : node->word);
    }
}

static void print_infix(printer *p, const mini_node *node) {
    const mini_node *right = node->first->next;
    int level = node->word->precedence;
    print_within(p, node->first,
                 level == PRECEDENCE_ASSIGN || level == PRECEDENCE_CHOICE ? level + 1 : level);
    put_word(p, node->word);
    if (node->kind == NODE_CHOICE) {
        print_within(p, right, PRECEDENCE_CHOICE);
        put(p, ":");
        right = right->next;
    }
    print_within(p, right,
                 level == PRECEDENCE_ASSIGN || level == PRECEDENCE_CHOICE ? level : level + 1);
}

// ---- Declarations ----

// Without its semicolon. Neighbours of one type stay apart: that is longer, but compresses better.
static void print_declaration(printer *p, const mini_node *node) {
    print(p, node->first);
    for (const mini_node *variable = node->first->next; variable; variable = variable->next) {
        const mini_node *sizes = variable->first->next;
        print(p, variable->first);
        print(p, sizes);
        if (sizes->next) {
            put(p, "=");
            print_within(p, sizes->next, PRECEDENCE_ASSIGN);
        }
        if (variable->next) put(p, ",");
    }
}

static void print_function(printer *p, const mini_node *node) {
    const mini_node *name = node->first->next, *parameters = name->next;
    print(p, node->first);
    print(p, name);
    put(p, "(");
    EACH_CHILD (parameter, parameters) {
        print_declaration(p, parameter);
        if (parameter->next) put(p, ",");
    }
    put(p, ")");
    if (parameters->next)
        print(p, parameters->next);
    else
        put(p, ";");
}

// ---- Statements ----

// The statement that can stand for a block, or else the block.
static const mini_node *without_braces(const mini_node *block) {
    const mini_node *only = block->first;
    bool is_bare = only && !only->next && only->kind != NODE_DECLARATION &&
                   only->kind != NODE_BLOCK && only->kind != NODE_RUN;
    return is_bare ? only : block;
}

static bool would_take_else(const mini_node *statement) {
    if (statement->kind != NODE_IF && statement->kind != NODE_LOOP) return false;
    const mini_node *body = statement->first->next;
    if (statement->kind == NODE_IF && !body->next) return true;
    return would_take_else(without_braces(body->next ? body->next : body));
}

static void print_if(printer *p, const mini_node *node) {
    const mini_node *then = node->first->next, *bare = without_braces(then);
    put(p, "if");
    put(p, "(");
    print(p, node->first);
    put(p, ")");
    print(p, then->next && would_take_else(bare) ? then : bare);
    if (!then->next) return;
    put(p, "else");
    print(p, without_braces(then->next));
}

static void print_block(printer *p, const mini_node *node) {
    put(p, "{");
    EACH_CHILD (statement, node) print(p, statement);
    put(p, "}");
}

static mini_word *name_of(const mini_node *node) {
    mini_word *name = node->kind == NODE_MEMBER ? node->word->new_field_name
                      : node->local             ? node->local->new_name
                                                : node->word->new_name;
    return name ? name : node->word;
}

static void print(printer *p, const mini_node *node) {
    switch (node->kind) {
    case NODE_WORD:
    case NODE_NUMBER: put_word(p, node->word); break;
    case NODE_NAME:
    case NODE_MEMBER: put_word(p, name_of(node)); break;
    case NODE_FIELD:
    case NODE_CALL:
    case NODE_INDEX:
    case NODE_POSTFIX: print_postfix(p, node); break;
    case NODE_BINARY:
    case NODE_CHOICE: print_infix(p, node); break;
    case NODE_BRACES: print_list(p, "{", node->first, "}"); break;
    case NODE_FUNCTION: print_function(p, node); break;
    case NODE_BLOCK: print_block(p, node); break;
    case NODE_IF: print_if(p, node); break;
    case NODE_PREFIX:
        put_word(p, node->word);
        print_within(p, node->first, PRECEDENCE_PREFIX);
        break;
    case NODE_DECLARATION:
        print_declaration(p, node);
        put(p, ";");
        break;
    case NODE_SIMPLE:
        if (node->word) put_word(p, node->word);
        if (node->first) print(p, node->first);
        put(p, ";");
        break;
    case NODE_LOOP:
        print(p, node->first);
        print(p, without_braces(node->first->next));
        break;
    case NODE_DO:
        put(p, "do");
        print(p, node->first);
        put(p, "while");
        print_list(p, "(", node->first->next, ")");
        put(p, ";");
        break;
    default:
        if (node->kind == NODE_STRUCT) put(p, "struct");
        EACH_CHILD (child, node) print(p, child);
    }
}

word_list minify_print(minifier *m, const mini_unit *unit) {
    printer p = {.m = m};
    print(&p, unit->root);
    return p.out;
}

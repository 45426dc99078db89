// Writes values in place of their names. No operation is added, dropped or regrouped.
#include "tool/pack/minify_parts.h"

enum {
    LARGEST = 200,  // In nodes. It bounds how deep a tree can grow.
    FURTHEST = 100, // In statements. It bounds the time taken.
};

static int size_of(const mini_node *node) {
    int size = 1;
    EACH_CHILD (child, node) size += size_of(child);
    return size;
}

static void copy_over(minifier *m, mini_node *to, const mini_node *from) {
    mini_node *next = to->next;
    *to = *from;
    to->next = next;
    mini_node **link = &to->first;
    EACH_CHILD (child, from) {
        *link = ARENA_NEW(m->memory, mini_node, 1);
        copy_over(m, *link, child);
        link = &(*link)->next;
    }
}

// A `const` local may or may not be one.
static bool is_constant(const mini_node *node, bool with_locals) {
    if (node->local) return with_locals && node->local->is_const;
    if (node->kind == NODE_NAME) return node->facts.constant;
    EACH_CHILD (child, node)
        if (!is_constant(child, with_locals)) return false;
    return true;
}

// A driver simplifies the arithmetic between one branch and the next, so where a branch stands
// decides how it rounds.
static bool branches(const mini_node *node) {
    if (node->kind == NODE_CHOICE || word_is(node->word, "&&") || word_is(node->word, "||"))
        return true;
    EACH_CHILD (child, node)
        if (branches(child)) return true;
    return false;
}

// Whether `value` may be evaluated elsewhere, and is of this type as it stands, with no conversion.
static bool is_movable(const mini_node *value, const mini_node *type) {
    const mini_node *name = word_is(type->first->word, "const") ? type->first->next : type->first;
    if (!name || name->kind != NODE_NAME || name->next || value->kind == NODE_BRACES ||
        size_of(value) > LARGEST || !minify_is_steady(value) || branches(value))
        return false;
    made_of wanted = name->facts.value;
    return wanted == MADE_OF_INT || wanted == MADE_OF_OTHER || // Nothing converts to these.
           (wanted != MADE_OF_UNKNOWN && wanted == minify_value_of(value));
}

// Whether the declaration is of one variable, and `value` could stand for it.
static bool can_stand_for(const mini_node *value, const mini_node *declaration) {
    const mini_node *variable = declaration->first->next;
    return variable && !variable->next && !variable->first->next->first &&
           is_movable(value, declaration->first);
}

// The initial value of a lone variable, if that could stand for it: else NULL.
static const mini_node *value_of(const mini_node *declaration) {
    if (declaration->kind != NODE_DECLARATION || !declaration->first->next) return NULL;
    const mini_node *value = declaration->first->next->first->next->next;
    return value && can_stand_for(value, declaration) ? value : NULL;
}

// A number that was written before costs the coder little more than a name does.
static bool is_worth_repeating(const mini_node *value, int uses) {
    return uses == 1 || value->kind == NODE_NUMBER;
}

// ---- Local variables ----

static mini_local *variable_of(const mini_node *target) {
    while (target->kind == NODE_FIELD || target->kind == NODE_INDEX) target = target->first;
    return target->local;
}

static bool is_assignment(const mini_node *node) {
    return node->kind == NODE_BINARY && node->word->precedence == PRECEDENCE_ASSIGN;
}

// Whether the node itself may write to this child of it.
static bool may_write(const mini_node *node, const mini_node *child) {
    if (node->kind == NODE_CALL) {
        const mini_node *callee = node->first;
        return child != callee && callee->kind == NODE_NAME && !callee->facts.spares_arguments;
    }
    return child == node->first &&
           (is_assignment(node) || word_is(node->word, "++") || word_is(node->word, "--"));
}

static void count_local_uses(const mini_node *node) {
    if (node->local && !node->declares) node->local->uses++;
    EACH_CHILD (child, node) {
        if (may_write(node, child) && variable_of(child)) variable_of(child)->written = true;
        count_local_uses(child);
    }
}

static bool mentions(const mini_node *node, const mini_local *local) {
    EACH_CHILD (child, node)
        if (mentions(child, local)) return true;
    return local && node->local == local;
}

static bool disturbs(const mini_node *node, const mini_node *value) {
    EACH_CHILD (child, node)
        if ((may_write(node, child) && mentions(value, variable_of(child))) ||
            disturbs(child, value))
            return true;
    return false;
}

// The same, of a whole expression, but for an outermost assignment: that is done last.
static bool disturbs_early(const mini_node *whole, const mini_node *value) {
    if (!is_assignment(whole)) return disturbs(whole, value);
    return disturbs(whole->first, value) || disturbs(whole->first->next, value);
}

// Whether the statement's use of `local` would still get what `value` was before it began, and be
// evaluated no more than once.
static bool can_take(const mini_node *statement, const mini_local *local, const mini_node *value) {
    const mini_node *first = statement->first;
    if (statement->kind == NODE_SIMPLE) return !disturbs_early(first, value);
    if (statement->kind == NODE_IF) return mentions(first, local) && !disturbs(first, value);
    return statement->kind == NODE_DECLARATION && !disturbs(statement, value);
}

static bool reaches(const mini_node *statement, const mini_local *local, const mini_node *value) {
    for (int i = 0; statement && i < FURTHEST; i++, statement = statement->next) {
        if (mentions(statement, local)) return can_take(statement, local, value);
        if (disturbs(statement, value)) break;
    }
    return false;
}

// '+' for a sum or a difference, '*' for a product or a quotient, and otherwise zero.
static int chain_of(const mini_node *node) {
    if (node->kind == NODE_PREFIX) return chain_of(node->first);
    if (node->kind != NODE_BINARY) return 0;
    return strchr("+-", *node->word->text) ? '+' : strchr("*/", *node->word->text) ? '*' : 0;
}

// Drivers regroup a long sum or product of floats, and might round two joined ones differently.
static bool would_join(const mini_node *parent, const mini_node *value) {
    return chain_of(value) && chain_of(value) == chain_of(parent) &&
           minify_value_of(value) != MADE_OF_INT && minify_value_of(value) != MADE_OF_UINT;
}

// Whether some use of `local` would not be the same with `value` in its place. A constant index
// that is out of range is an error, even if it is never reached; and not every expression has a
// `length`.
static bool is_fussy(const mini_node *node, const mini_local *local, const mini_node *value) {
    const mini_node *index = node->kind == NODE_INDEX ? node->first->next : NULL;
    if (index && !local->is_const && is_constant(value, true) && mentions(index, local))
        return true;
    if (node->kind == NODE_FIELD && word_is(node->word, "length") && mentions(node, local))
        return true;
    EACH_CHILD (child, node) {
        const mini_node *operand = child->kind == NODE_PREFIX ? child->first : child;
        if ((operand->local == local && would_join(node, value)) || is_fussy(child, local, value))
            return true;
    }
    return false;
}

static void replace(minifier *m, mini_node *node, const mini_local *local, const mini_node *value) {
    if (node->local == local)
        copy_over(m, node, value);
    else
        EACH_CHILD (child, node) replace(m, child, local, value);
}

// Returns whether the declaration is now needless.
static bool inline_local(minifier *m, const mini_node *declaration) {
    const mini_node *value = value_of(declaration);
    const mini_local *local = value ? declaration->first->next->first->local : NULL;
    if (!local || !local->uses || local->written || !is_worth_repeating(value, local->uses))
        return false;
    if (!is_constant(value, false) && !reaches(declaration->next, local, value)) return false;
    for (const mini_node *later = declaration->next; later; later = later->next)
        if (is_fussy(later, local, value)) return false;
    for (mini_node *later = declaration->next; later; later = later->next)
        replace(m, later, local, value);
    return true;
}

static void inline_locals(minifier *m, mini_node *node) {
    for (mini_node **link = &node->first; *link;) {
        inline_locals(m, *link);
        if (node->kind == NODE_BLOCK && inline_local(m, *link))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
}

// ---- Global constants and functions ----

static void count_global_uses(const mini_node *node) {
    if (node->facts.source) node->facts.source->uses++;
    EACH_CHILD (child, node) count_global_uses(child);
}

// Further down a shader, a call may find an overload that suits it better.
static bool can_move_down(const mini_node *node) {
    if (node->kind == NODE_NAME && !node->local && node->word->is_overloaded) return false;
    EACH_CHILD (child, node)
        if (!can_move_down(child)) return false;
    return true;
}

static void inline_constant(minifier *m, mini_node *name) {
    const mini_unit *source = name->facts.source;
    const mini_node *value = source && name->facts.constant ? value_of(source->root) : NULL;
    if (value && is_constant(value, false) && can_move_down(value) &&
        is_worth_repeating(value, source->uses))
        copy_over(m, name, value);
}

// What a function returns, if it does nothing else: else NULL.
static const mini_node *result_of(const mini_node *function) {
    const mini_node *body =
        function->kind == NODE_FUNCTION ? function->first->next->next->next : NULL;
    const mini_node *only = body ? body->first : NULL;
    if (!only || only->next || only->kind != NODE_SIMPLE || !word_is(only->word, "return"))
        return NULL;
    const mini_node *result = only->first;
    return result && is_movable(result, function->first) && can_move_down(result) ? result : NULL;
}

static bool is_plain(const mini_node *value) {
    return value->kind == NODE_NAME || value->kind == NODE_NUMBER;
}

// Where an expression stands.
typedef struct {
    const mini_node *parent;
    const mini_node *whole; // The outermost expression that it is part of.
    bool in_index;
} setting;

// A call in an index stays, lest the index become a constant.
static void inline_call(minifier *m, mini_node *call, setting at) {
    const mini_unit *source = call->first->facts.source;
    const mini_node *result = source && source->uses == 1 ? result_of(source->root) : NULL;
    if (!result || at.in_index || would_join(at.parent, result) || disturbs_early(at.whole, call))
        return;
    const mini_node *parameters = source->root->first->next->next, *arguments = call->first->next;
    const mini_node *argument = arguments;
    EACH_CHILD (parameter, parameters) {
        if (!argument || !can_stand_for(argument, parameter)) return;
        const mini_local *local = parameter->first->next->first->local;
        if (local->written || (local->uses > 1 && !is_plain(argument)) ||
            is_fussy(result, local, argument))
            return;
        argument = argument->next;
    }
    copy_over(m, call, result);
    EACH_CHILD (parameter, parameters) {
        replace(m, call, parameter->first->next->first->local, arguments);
        arguments = arguments->next;
    }
}

static void inline_globals(minifier *m, mini_node *node, setting at) {
    bool is_expression = node->kind >= NODE_NUMBER && node->kind <= NODE_BRACES;
    EACH_CHILD (child, node)
        inline_globals(
            m, child,
            (setting){node, is_expression ? at.whole : child,
                      at.in_index || (node->kind == NODE_INDEX && child != node->first)});
    if (node->kind == NODE_NAME)
        inline_constant(m, node);
    else if (node->kind == NODE_CALL)
        inline_call(m, node, at);
}

void minify_inline(minifier *m) {
    if (m->has_es && m->has_low_precision) return;
    for (int i = 0; i < m->units.count; i++) count_global_uses(m->units.items[i]->root);
    for (int i = 0; i < m->units.count; i++) {
        mini_node *root = m->units.items[i]->root;
        inline_globals(m, root, (setting){root, root, false});
        count_local_uses(root);
        inline_locals(m, root);
    }
}

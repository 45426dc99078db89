// Goes through each shader as its compiler would, to learn what the global names mean in it.
#include "tool/pack/minify_parts.h"

#include <assert.h>

bool minify_has_qualifier(const mini_node *type, const char *qualifier) {
    EACH_CHILD (child, type)
        if (child->kind == NODE_WORD && word_is(child->word, qualifier)) return true;
    return false;
}

// ---- Expressions ----

static made_of agreed(made_of a, made_of b) { return a == b ? a : MADE_OF_UNKNOWN; }

// Of two operands, of which one may be converted to suit the other.
static made_of promoted(made_of a, made_of b) {
    if (a == MADE_OF_FLOAT || b == MADE_OF_FLOAT) return MADE_OF_FLOAT;
    return a && b ? (a > b ? a : b) : MADE_OF_UNKNOWN;
}

static made_of value_of_number(const char *text) {
    if (strpbrk(text, "uU")) return MADE_OF_UINT;
    if (strpbrk(text, "xX") || !strpbrk(text, ".eE")) return MADE_OF_INT;
    return strpbrk(text, "lL") ? MADE_OF_UNKNOWN : MADE_OF_FLOAT;
}

static made_of value_of_field(const mini_node *node) {
    const mini_word *field = node->word;
    if (word_is(field, "length")) return MADE_OF_UNKNOWN;
    made_of whole = minify_value_of(node->first);
    if (whole == MADE_OF_OTHER && field->is_field && !minify_is_swizzle(field))
        return field->field_value;
    return whole == MADE_OF_OTHER ? MADE_OF_UNKNOWN : whole;
}

// A result that would be double may be given as float, which it can never be mistaken for.
made_of minify_value_of(const mini_node *expression) {
    const mini_node *first = expression->first;
    switch (expression->kind) {
    case NODE_NUMBER: return value_of_number(expression->word->text);
    case NODE_NAME: return expression->local ? expression->local->value : expression->facts.value;
    case NODE_FIELD: return value_of_field(expression);
    case NODE_INDEX:
    case NODE_PREFIX:
    case NODE_POSTFIX: return minify_value_of(first);
    case NODE_CHOICE:
        return promoted(minify_value_of(first->next), minify_value_of(first->next->next));
    case NODE_CALL:
        if (!first->facts.follows_argument || !first->next) return minify_value_of(first);
        return agreed(minify_value_of(first->next), MADE_OF_FLOAT);
    case NODE_BINARY:
        if (word_is(expression->word, "<<") || word_is(expression->word, ">>"))
            return minify_value_of(first);
        if (expression->word->text[1] || !strchr("+-*/%&|^", *expression->word->text))
            return MADE_OF_UNKNOWN;
        return promoted(minify_value_of(first), minify_value_of(first->next));
    default: return MADE_OF_UNKNOWN;
    }
}

static bool names_are_steady(const mini_node *node) {
    if (node->kind == NODE_SIMPLE && word_is(node->word, "discard")) return false;
    if (node->kind == NODE_NAME) return node->local || node->declares || node->facts.steady;
    EACH_CHILD (child, node)
        if (!names_are_steady(child)) return false;
    return true;
}

static bool assigns(const mini_node *node) {
    if (word_is(node->word, "++") || word_is(node->word, "--")) return true;
    if (node->kind == NODE_BINARY && node->word->precedence <= PRECEDENCE_ASSIGN) return true;
    EACH_CHILD (child, node)
        if (assigns(child)) return true;
    return false;
}

bool minify_is_steady(const mini_node *expression) {
    return names_are_steady(expression) && !assigns(expression);
}

// ---- What names mean ----

static name_facts in_common(name_facts a, name_facts b) {
    bool same_rule = a.follows_argument == b.follows_argument;
    return (name_facts){agreed(a.value, b.value),
                        a.follows_argument && same_rule,
                        a.constant && b.constant,
                        a.steady && b.steady,
                        a.spares_arguments && b.spares_arguments,
                        a.source == b.source ? a.source : NULL};
}

static name_facts facts_of(const minifier *m, const mini_word *name) {
    return name->declared_visit == m->visit ? name->facts : name->built_in;
}

// Overloads count as one function, and the built-in ones with them.
static void declare(const minifier *m, mini_word *name, name_facts facts) {
    bool again = name->declared_visit == m->visit || name->is_built_in;
    name->facts = again ? in_common(facts_of(m, name), facts) : facts;
    name->is_overloaded |= again;
    name->declared_visit = m->visit;
}

static made_of value_of_type(const mini_node *type) {
    EACH_CHILD (child, type)
        if (child->kind == NODE_NAME) return child->facts.value;
    return MADE_OF_OTHER;
}

static void resolve(const minifier *m, mini_node *node) {
    EACH_CHILD (child, node) resolve(m, child);
    mini_word *word = node->word;
    if (node->kind == NODE_NAME && !node->local && !node->declares) {
        word->keeps_name |= word->declared_visit != m->visit;
        node->facts = node->linked ? in_common(node->facts, facts_of(m, word)) : facts_of(m, word);
        node->linked = true;
    }
    if (node->kind == NODE_FIELD && word_is(node->first->word, "gl_DepthRange"))
        word->field_keeps_name = true;
    if (node->kind != NODE_DECLARATION) return;
    assert(node->first); // Its type.
    made_of value = value_of_type(node->first);
    for (const mini_node *variable = node->first->next; variable; variable = variable->next) {
        mini_word *name = variable->first->word;
        if (variable->first->local) variable->first->local->value = value;
        if (variable->first->kind != NODE_MEMBER) continue;
        name->field_value = name->is_field ? agreed(name->field_value, value) : value;
        name->is_field = true;
    }
}

// Of what is only a prototype so far, nothing is known but its parameters and its result.
static name_facts facts_of_function(mini_unit *unit) {
    const mini_node *function = unit->root;
    const mini_node *parameters = function->first->next->next;
    name_facts facts = {value_of_type(function->first), .spares_arguments = true, .source = unit};
    EACH_CHILD (parameter, parameters)
        facts.spares_arguments &= !minify_has_qualifier(parameter->first, "out") &&
                                  !minify_has_qualifier(parameter->first, "inout");
    facts.steady = facts.spares_arguments && parameters->next && names_are_steady(function);
    return facts;
}

// Those of a block with no name of its own are globals, and may hide built-in functions.
static void declare_members(const minifier *m, const mini_node *block) {
    EACH_CHILD (member, block)
        for (const mini_node *variable = member->first->next; variable; variable = variable->next)
            declare(m, variable->first->word, (name_facts){0});
}

// Returns whether it must stay even if nothing names it.
static bool link_declaration(const minifier *m, mini_unit *unit) {
    const mini_node *type = unit->root->first;
    bool uniform = minify_has_qualifier(type, "uniform"), input = minify_has_qualifier(type, "in");
    bool constant = minify_has_qualifier(type, "const"), needed = !unit->declared.count;
    EACH_CHILD (part, type) {
        bool is_struct = part->kind == NODE_STRUCT && part->first->declares;
        if (is_struct)
            declare(m, part->first->word,
                    (name_facts){MADE_OF_OTHER, false, true, true, true, unit});
        if (part->kind == NODE_BLOCK && !type->next) declare_members(m, part);
        needed |= part->kind == NODE_BLOCK;
    }
    needed |= minify_has_qualifier(type, "out") || minify_has_qualifier(type, "varying");
    unit->is_interface = uniform || input || needed || minify_has_qualifier(type, "attribute");

    for (const mini_node *variable = type->next; variable; variable = variable->next) {
        mini_word *name = variable->first->word;
        const mini_node *initial = variable->first->next->next;
        declare(m, name,
                (name_facts){value_of_type(type), .constant = constant,
                             .steady = constant || uniform || input, .source = unit});
        name->is_uniform |= uniform;
        needed |= strncmp(name->text, "gl_", 3) == 0 || (initial && !minify_is_steady(initial));
    }
    return needed;
}

static void mark_names(const minifier *m, const mini_node *node) {
    if (node->kind == NODE_NAME && !node->local) node->word->marked_visit = m->visit;
    EACH_CHILD (child, node) mark_names(m, child);
}

static bool is_marked(const minifier *m, const mini_unit *unit) {
    for (int i = 0; i < unit->declared.count; i++)
        if (unit->declared.items[i]->marked_visit == m->visit) return true;
    return false;
}

static void keep_fields(const mini_node *node) {
    if (node->kind == NODE_MEMBER) node->word->field_keeps_name = true;
    EACH_CHILD (child, node) keep_fields(child);
}

// C names the fields of a uniform, and of the structs inside it.
static void keep_interfaces(minifier *m, const unit_list *shader) {
    for (int i = shader->count - 1; i >= 0; i--) {
        const mini_unit *unit = shader->items[i];
        if (unit->root->kind != NODE_DECLARATION || !(unit->is_interface || is_marked(m, unit)))
            continue;
        mark_names(m, unit->root);
        keep_fields(unit->root);
        for (int k = 0; k < unit->declared.count; k++) {
            mini_word *name = unit->declared.items[k];
            name->is_interface = true;
            name->keeps_name |= m->has_stranger || name->is_uniform;
        }
    }
}

void minify_link(minifier *m) {
    for (int s = 0; s < m->shader_count; s++) {
        m->visit++;
        for (int i = 0; i < m->shaders[s].count; i++) {
            mini_unit *unit = m->shaders[s].items[i];
            if (!unit->visit) *LIST_PUSH(m->memory, m->units) = unit;
            unit->visit = m->visit;
            resolve(m, unit->root);
            if (unit->root->kind == NODE_FUNCTION) {
                mini_word *name = unit->root->first->next->word;
                declare(m, name, facts_of_function(unit));
                unit->is_root = word_is(name, "main");
            } else {
                unit->is_root |= unit->root->kind != NODE_DECLARATION || link_declaration(m, unit);
            }
        }
        keep_interfaces(m, &m->shaders[s]);
    }
}

// ---- Dead code ----

// A unit that any shader needs stays in all that have it, so as to be stored once, and so must all
// that it names in each of them. Returns whether more units came to life.
static bool spread_life(minifier *m, const unit_list *shader) {
    bool grew = false;
    m->visit++;
    for (bool again = true; again;) {
        again = false;
        for (int i = shader->count - 1; i >= 0; i--) {
            mini_unit *unit = shader->items[i];
            if (unit->visit == m->visit || !(unit->live || is_marked(m, unit))) continue;
            grew |= !unit->live;
            again = unit->live = true;
            unit->visit = m->visit;
            mark_names(m, unit->root);
        }
    }
    return grew;
}

static void keep_live(unit_list *units) {
    int count = 0;
    for (int i = 0; i < units->count; i++)
        if (units->items[i]->live) units->items[count++] = units->items[i];
    units->count = count;
}

void minify_drop_dead(minifier *m) {
    for (int i = 0; i < m->units.count; i++) m->units.items[i]->live = m->units.items[i]->is_root;
    for (bool grew = true; grew;) {
        grew = false;
        for (int s = 0; s < m->shader_count; s++) grew |= spread_life(m, &m->shaders[s]);
    }
    keep_live(&m->units);
    for (int s = 0; s < m->shader_count; s++) keep_live(&m->shaders[s]);
}

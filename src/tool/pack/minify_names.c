// New names. Globals begin with a capital and locals do not, so neither can hide the other.
// Each takes the first name that is free. A declaration is then easy for the coder to foresee,
// which is worth more than giving the shortest names to the commonest.
#include "tool/pack/minify_parts.h"

enum { LETTERS = 26 };

// The letters from `first` on, then pairs, and so on.
static mini_word *nth_name(minifier *m, char first, int n) {
    char text[16] = {(char)(first + n % LETTERS)};
    for (int i = 1; (n = n / LETTERS - 1) >= 0; i++) text[i] = (char)(first + n % LETTERS);
    return minify_word(m, text);
}

// ---- Globals ----

// A flag for each shader, and a last one that stands for all that C or another stage can see.
static bool *flags_of(minifier *m, bool **flags) {
    if (!*flags) *flags = ARENA_NEW(m->memory, bool, m->shader_count + 1);
    return *flags;
}

// A uniform that has been dropped is still named by C, which must not find another by that name.
static void offer_name(minifier *m, mini_word *word, mini_word *name) {
    bool *taken = flags_of(m, &name->given_in), *needed = flags_of(m, &word->declared_in);
    needed[m->shader_count] = word->is_interface;
    if (name->keeps_name || name->is_uniform) return;
    for (int s = 0; s <= m->shader_count; s++)
        if (taken[s] && needed[s]) return;
    for (int s = 0; s <= m->shader_count; s++) taken[s] |= needed[s];
    word->new_name = name;
}

static void rename_globals(minifier *m) {
    for (int s = 0; s < m->shader_count; s++)
        for (int i = 0; i < m->shaders[s].count; i++) {
            const word_list *declared = &m->shaders[s].items[i]->declared;
            for (int k = 0; k < declared->count; k++)
                flags_of(m, &declared->items[k]->declared_in)[s] = true;
        }
    for (int i = 0; i < m->units.count; i++)
        for (int k = 0; k < m->units.items[i]->declared.count; k++) {
            mini_word *word = m->units.items[i]->declared.items[k];
            for (int n = 0; !word->keeps_name && !word->new_name; n++)
                offer_name(m, word, nth_name(m, 'A', n));
        }
}

// ---- Fields ----

// Fields of the same name are not told apart, so each name gets one that no other has.
static void rename_fields(minifier *m, const mini_node *node, int *count) {
    mini_word *word = node->word;
    if (node->kind == NODE_MEMBER && !word->new_field_name && !word->field_keeps_name &&
        !minify_is_swizzle(word) && !word_is(word, "length")) {
        mini_word *name = NULL;
        do name = nth_name(m, 'a', (*count)++);
        while (name->is_field || name->keeps_name || minify_is_swizzle(name));
        word->new_field_name = name;
    }
    EACH_CHILD (child, node) rename_fields(m, child, count);
}

// ---- Locals ----

typedef struct {
    LIST(mini_local *) all;
    int position;
} local_survey;

static void survey(minifier *m, const mini_node *node, local_survey *locals) {
    mini_local *local = node->local;
    if (local) local->last_used_at = ++locals->position;
    if (local && node->declares && !local->declared_at) {
        local->declared_at = locals->position;
        *LIST_PUSH(m->memory, locals->all) = local;
    }
    EACH_CHILD (child, node) survey(m, child, locals);
    // Some drivers look up the names in a loop's step only after its body.
    if (node->kind == NODE_LOOP) survey(m, node->first, locals);
}

// Marks the names that it may not take. It may hide a variable of an outer scope that is not used
// again.
static void mark_taken(minifier *m, const mini_local *local, const local_survey *locals) {
    m->visit++;
    for (mini_local *const *other = locals->all.items; *other != local; other++)
        if ((*other)->scope == local->scope || (*other)->last_used_at > local->declared_at)
            (*other)->new_name->marked_visit = m->visit;
}

static void rename_locals(minifier *m, const mini_node *root) {
    local_survey locals = {0};
    survey(m, root, &locals);

    for (int i = 0; i < locals.all.count; i++) {
        mini_local *local = locals.all.items[i];
        mark_taken(m, local, &locals);
        for (int n = 0; !local->new_name; n++) {
            mini_word *name = nth_name(m, 'a', n);
            if (name->marked_visit != m->visit && !name->keeps_name) local->new_name = name;
        }
    }
}

void minify_rename(minifier *m) {
    rename_globals(m);
    for (int i = 0, fields = 0; i < m->units.count; i++) {
        rename_fields(m, m->units.items[i]->root, &fields);
        rename_locals(m, m->units.items[i]->root);
    }
}

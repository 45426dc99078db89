// What the minifier's steps share. They run in the order in which they are declared here.
//
// A shader is a list of units: its outermost declarations. Shaders that have the same declaration
// share one unit, so whatever is done to a unit must be right in all of them. For the same reason a
// global name is known by its spelling alone, and gets the same new name in every shader.
#pragma once

#include "tool/pack/minify.h"
#include <stdbool.h>
#include <string.h>

typedef struct mini_word mini_word;
typedef struct mini_node mini_node;
typedef struct mini_unit mini_unit;
typedef LIST(mini_word *) word_list;
typedef LIST(mini_unit *) unit_list;

// What a value's components are. GLSL's implicit conversions change this and nothing else.
typedef enum { MADE_OF_UNKNOWN, MADE_OF_INT, MADE_OF_UINT, MADE_OF_FLOAT, MADE_OF_OTHER } made_of;

// What is sure of a global or built-in name. Zeroed, nothing is.
typedef struct {
    made_of value;         // Of the variable, the type, or the function's result.
    bool follows_argument; // Instead, a built-in's result is made of what its first argument is.
    bool constant;         // It may stand in a constant expression.
    bool steady;           // It changes nothing, and is the same wherever it is evaluated.
    bool spares_arguments; // A call writes to none of them.
    mini_unit *source;     // Its only declaration.
} name_facts;

// Each distinct token has one of these.
struct mini_word {
    mini_word *next;
    const char *text;
    bool is_name, is_number;
    struct mini_macro *macro; // In the shader being read.
    struct mini_local *local; // In the scope being parsed.
    unit_list units;          // If this is the whole text of a declaration: what it was parsed as.

    // These are of GLSL itself.
    bool is_built_in, is_type, is_qualifier;
    int precedence; // As a binary operator.
    name_facts built_in;

    // As a global name. Those that are a `visit` hold only while that is the minifier's.
    name_facts facts;
    int declared_visit, marked_visit;
    bool keeps_name, is_uniform, is_interface, is_overloaded;
    mini_word *new_name;
    bool *declared_in; // In which shaders.
    bool *given_in;    // In which it is the new name of something.

    // As the field of any struct.
    bool is_field, field_keeps_name;
    made_of field_value;
    mini_word *new_field_name;
};

// A local variable, or a function's parameter.
typedef struct mini_local {
    mini_word *name, *new_name;
    struct mini_local *hidden; // What its name meant before.
    int scope;                 // Two of the same scope cannot share a name.
    made_of value;

    int uses;
    bool is_const, written;
    int declared_at, last_used_at;
} mini_local;

// The comments list each kind's children. Those in brackets may be missing.
typedef enum {
    NODE_WORD, // Written as it is.
    NODE_RUN,  // Anything, written one after another.
    NODE_NUMBER,
    NODE_NAME,
    NODE_FIELD,   // Operand. Its word is a field, a swizzle or `length`.
    NODE_CALL,    // Callee, arguments...
    NODE_INDEX,   // Operand, [index].
    NODE_PREFIX,  // Operand.
    NODE_POSTFIX, // Operand.
    NODE_BINARY,  // Left, right. Assignments and commas too.
    NODE_CHOICE,  // Condition, if true, if false.
    NODE_BRACES,  // Initial values...

    NODE_TYPE,        // Qualifiers..., a name or a struct, sizes... Its word is that name.
    NODE_STRUCT,      // [Name], a block of declarations.
    NODE_VARIABLE,    // A name or a member, a run of sizes, [initial value].
    NODE_MEMBER,      // The name of a field, where it is declared.
    NODE_DECLARATION, // Type, variables...
    NODE_FUNCTION,    // Type, name, a run of declarations, [block].

    NODE_BLOCK,  // Statements...
    NODE_SIMPLE, // [Expression]. Its word, if any, is `return`, `break`, `continue` or `discard`.
    NODE_IF,     // Condition, statement, [statement].
    NODE_LOOP,   // A run from `for`, `while` or `switch` to the parenthesis, statement.
    NODE_DO,     // Statement, condition.
} node_kind;

struct mini_node {
    node_kind kind;
    mini_word *word;
    mini_node *first, *next;

    // Of a name.
    mini_local *local; // NULL for a global or built-in one.
    bool declares;     // It is being declared here.
    bool linked;       // Some shader has been over it, and
    name_facts facts;  // these hold in all that have.
};

#define EACH_CHILD(child, parent)                                                                  \
    for (mini_node * (child) = (parent)->first; child; (child) = (child)->next)

struct mini_unit {
    mini_node *root;
    word_list declared;
    bool is_interface; // C or another stage can see it.
    bool is_root;      // It stays even if nothing names it.
    bool live;
    int visit, uses;

    // For minify_store.
    int users;
    int piece; // If it begins one that has been written.
    size_t piece_length;
    mini_unit *before, *after; // Its neighbours, if they are the same wherever it stands.
};

typedef struct {
    arena *memory;
    mini_word **words;
    unit_list *shaders;
    int shader_count;
    unit_list units; // All of them, each after those that it is sure to depend on.
    int visit;       // Counts the visits to shaders, so that old marks need not be cleared.
    int scopes;
    bool has_es;            // Some shader is GLSL ES,
    bool has_low_precision; // has a value whose precision depends on where it is written,
    bool has_stranger;      // or was left alone, and may be linked with any other.
} minifier;

enum { PRECEDENCE_COMMA = 1, PRECEDENCE_ASSIGN, PRECEDENCE_CHOICE, PRECEDENCE_PREFIX = 15 };

// ---- minify_words.c ----

void minify_learn_glsl(minifier *m);
mini_word *minify_word(minifier *m, const char *text);
bool minify_is_swizzle(const mini_word *word);

static inline bool word_is(const mini_word *word, const char *text) {
    return word && strcmp(word->text, text) == 0;
}

// ---- minify_preprocess.c ----

// Gives the #version line as one word, and then the code. Returns NULL, or what it is unsure of.
const char *minify_preprocess(minifier *m, arena *scratch, const char *source, word_list *out);

// The shader without comments and spare space, but otherwise as it is.
const char *minify_strip(arena *memory, const char *source);

// ---- minify_parse.c ----

// Returns NULL, or what it is unsure of.
const char *minify_parse(minifier *m, arena *scratch, word_list code, unit_list *shader);
mini_unit *minify_verbatim(minifier *m, const char *text);

// ---- minify_link.c ----

void minify_link(minifier *m);      // Learns what each global name means, and which must be kept.
void minify_drop_dead(minifier *m); // Takes out the units that no shader needs.

// These three are for after linking.
made_of minify_value_of(const mini_node *expression);
bool minify_is_steady(const mini_node *expression);
bool minify_has_qualifier(const mini_node *type, const char *qualifier);

// ---- minify_inline.c, minify_literals.c, minify_names.c ----

void minify_inline(minifier *m);
void minify_literals(minifier *m);
void minify_rename(minifier *m);

// ---- minify_print.c, minify_store.c ----

word_list minify_print(minifier *m, const mini_unit *unit);
minified minify_store(minifier *m, arena *memory);

// GLSL as a list of tokens that can be changed and joined up again, each still on its own line.
// Macros are not expanded, and every branch of an #if is there.
#pragma once

#include <orrery/arena.h>
#include <stdbool.h>
#include <string.h>

#define GLSL_NOTHING "ORRERY_NOTHING" // Whoever joins the tokens defines this as an empty macro.

// Each distinct token has one of these.
typedef struct glsl_word {
    struct glsl_word *next;
    const char *text;
    const char *spelling; // What to write instead, wherever it stands.
    int uses;
    bool is_name, is_macro;

    // Of a macro.
    bool takes_arguments, ends_statement;
    int opens; // How many more braces it opens than it closes.

    // These are glsl_excess's.
    int defined_at;  // For a macro: the position of its name, in its latest definition.
    double inlined;  // For a function: its size in tokens, with all that it calls.
    double constant; // Its value, if it is a constant number.

    // These two come from glsl_zero_variables.
    bool declared;    // The shader has a variable, function or struct of this name.
    const char *zero; // For a type: its zero, or "" if there is no way to write that.

    unsigned overloads; // For glsl_rename_for_450: how many arguments its own versions take.
} glsl_word;

typedef struct {
    glsl_word *word;
    const char *spelling; // What to write instead, here only.
    const char *after;    // What to add.
    const char *gap;      // The white space before it, which is not terminated.
    int line;             // From zero.
    int braces, parens;   // How many are open before it. A directive counts only its own.
    bool in_directive;
    bool dead; // It stands under `#if 0`.
} glsl_token;

typedef struct {
    arena *memory;
    LIST(glsl_token) all;
    bool balanced; // Otherwise they do not pair up, and `braces` cannot be trusted.
    glsl_word **words;
} glsl_tokens;

// Joins continued lines and removes block comments, in place, keeping the number of lines. Line
// comments stay only if asked for. Returns the line of a comment that is never closed, or zero.
int glsl_tidy(char *text, bool keep_line_comments);

// `text` must be tidy and have no comments, and must outlive the tokens.
glsl_tokens glsl_tokenize(arena *memory, const char *text);
char *glsl_join(arena *memory, const glsl_tokens *tokens);

glsl_word *glsl_word_of(glsl_tokens *tokens, const char *text); // Even one that is not used.

// Beyond either end is a token with no text.
glsl_token *glsl_token_at(const glsl_tokens *tokens, int index);

// The position of the first run of these tokens, which have spaces between them. -1 for none.
int glsl_find(glsl_tokens *tokens, const char *run);

// Of the token after a macro's name: it is a parenthesis that touches the name, and holds nothing
// but names and commas.
bool glsl_opens_parameters(const glsl_token *open);

static inline bool token_is(const glsl_token *token, const char *text) {
    return strcmp(token->word->text, text) == 0;
}

// `list` has a space before and after each word.
bool token_is_in(const glsl_token *token, const char *list);

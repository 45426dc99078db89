#include "load/glsl_tokens.h"

#include "base/fingerprint.h"
#include <ctype.h>
#include <orrery/maths.h>

enum { BUCKETS = 1 << 14, DEEPEST_IF = 64, MOST_OPEN = 1 << 20 };

#define WHITE_SPACE " \t\n\v\f"

// ---- Comments and continued lines ----

// A backslash before a newline hides both, even in a line comment.
static const char *skip_splices(const char *text, int *owed) {
    for (; text[0] == '\\' && text[1] == '\n'; text += 2) ++*owed;
    return text;
}

static int count_lines(const char *from, const char *to) {
    int count = 0;
    for (; from < to; from++) count += *from == '\n';
    return count;
}

int glsl_tidy(char *text, bool keep_line_comments) {
    char *out = text;
    int owed = 0; // Newlines that were taken out of this line, to be put back after it.
    bool in_comment = false, in_directive = false, quoted = false;
    for (const char *in = skip_splices(text, &owed); *in; in = skip_splices(in, &owed)) {
        bool is_code = !in_comment && !quoted;
        if (is_code && in[0] == '/' && in[1] == '*') {
            const char *end = strstr(in + 2, "*/");
            if (!end) return *out = '\0', 1 + owed + count_lines(text, out);
            owed += count_lines(in, end);
            in = end + 2;
            *out++ = ' ';
            for (; owed && !in_directive; owed--) *out++ = '\n';
            continue;
        }
        char c = *in++;
        in_comment |= is_code && c == '/' && *in == '/';
        in_directive |= is_code && c == '#';
        quoted ^= !in_comment && c == '"';
        if (c == '\n' || !in_comment || keep_line_comments) *out++ = c;
        if (c != '\n') continue;
        for (; owed; owed--) *out++ = '\n';
        in_comment = in_directive = quoted = false;
    }
    *out = '\0';
    return 0;
}

// ---- Tokens ----

static bool is_name_character(char c) { return isalnum((unsigned char)c) || c == '_'; }

// A name, a number, or one character.
static size_t token_length(const char *text) {
    bool number = isdigit((unsigned char)text[text[0] == '.']);
    size_t length = 0;
    while (is_name_character(text[length]) || (number && text[length] == '.')) length++;
    return length ? length : 1;
}

static glsl_word *intern(glsl_tokens *tokens, const char *text, size_t length) {
    glsl_word **link = &tokens->words[fingerprint_span(0, text, length) % BUCKETS];
    while (*link && (strncmp((*link)->text, text, length) != 0 || (*link)->text[length]))
        link = &(*link)->next;
    if (*link) return *link;
    *link = ARENA_NEW(tokens->memory, glsl_word, 1);
    (*link)->text = arena_string(tokens->memory, text, length);
    (*link)->is_name = isalpha((unsigned char)*text) || *text == '_';
    return *link;
}

glsl_word *glsl_word_of(glsl_tokens *tokens, const char *text) {
    return intern(tokens, text, strlen(text));
}

// The list has a spare token after its last.
glsl_token *glsl_token_at(const glsl_tokens *tokens, int index) {
    return &tokens->all.items[index >= 0 && index < tokens->all.count ? index : tokens->all.count];
}

bool token_is_in(const glsl_token *token, const char *list) {
    const char *text = token->word->text;
    for (const char *found = list; *text && (found = strstr(found + 1, text)) != NULL;)
        if (found[-1] == ' ' && found[strlen(text)] == ' ') return true;
    return false;
}

typedef struct {
    int braces, parens;
} nesting;

bool glsl_opens_parameters(const glsl_token *open) {
    if (*open->gap != '(') return false;
    const glsl_token *token = open + 1;
    while (token->line == open->line && (token->word->is_name || token_is(token, ","))) token++;
    return token_is(token, ")");
}

// Each branch of an #if starts from the same nesting, and a lone `#if 0` may hold anything.
static void measure_nesting(glsl_tokens *tokens) {
    struct {
        nesting before;
        bool dead;
    } ifs[DEEPEST_IF] = {0};
    nesting code = {0}, directive = {0};
    unsigned open_ifs = 0;
    glsl_word *macro = NULL; // The one that this directive defines.
    for (int i = 0; i < tokens->all.count; i++) {
        glsl_token *token = &tokens->all.items[i];
        if (token->in_directive && (i == 0 || token[-1].line != token->line)) {
            directive = (nesting){0};
            const glsl_token *name = token + 1, *operand = glsl_token_at(tokens, i + 2);
            macro = token_is(name, "define") ? operand->word : NULL;
            if (macro) {
                macro->is_macro = true;
                macro->opens = 0;
                macro->takes_arguments = glsl_opens_parameters(glsl_token_at(tokens, i + 3));
            }
            if (token_is_in(name, " if ifdef ifndef ")) {
                ifs[++open_ifs % DEEPEST_IF].before = code;
                ifs[open_ifs % DEEPEST_IF].dead =
                    token_is(operand, "0") && operand[1].line != operand->line;
            } else if (token_is_in(name, " else elif endif ")) {
                bool ends = token_is(name, "endif");
                if (!ends || ifs[open_ifs % DEEPEST_IF].dead)
                    code = ifs[open_ifs % DEEPEST_IF].before;
                ifs[open_ifs % DEEPEST_IF].dead = false;
                open_ifs -= ends;
            }
        }
        nesting *now = token->in_directive ? &directive : &code;
        token->dead = ifs[open_ifs % DEEPEST_IF].dead;
        token->braces = now->braces;
        token->parens = now->parens;
        now->braces += token_is(token, "{") - token_is(token, "}");
        now->parens += token_is(token, "(") - token_is(token, ")");
        if (!token->in_directive) {
            code.braces = max_int(min_int(code.braces + token->word->opens, MOST_OPEN), -MOST_OPEN);
        } else if (macro) {
            macro->opens = directive.braces;
            macro->ends_statement = token_is_in(token, " ; { } ");
        }
    }
    tokens->balanced = code.braces == 0;
}

glsl_tokens glsl_tokenize(arena *memory, const char *text) {
    glsl_tokens tokens = {.memory = memory, .words = ARENA_NEW(memory, glsl_word *, BUCKETS)};
    glsl_token token = {0};
    do {
        token.gap = text;
        text += strspn(text, WHITE_SPACE);
        int newlines = count_lines(token.gap, text);
        if (newlines || !tokens.all.count) token.in_directive = *text == '#';
        token.line += newlines;
        size_t length = *text ? token_length(text) : 0;
        token.word = intern(&tokens, text, length);
        token.word->uses++;
        text += length;
        *LIST_PUSH(memory, tokens.all) = token;
    } while (*token.word->text);
    tokens.all.count--;
    measure_nesting(&tokens);
    return tokens;
}

char *glsl_join(arena *memory, const glsl_tokens *tokens) {
    LIST(char) text = {0};
    for (int i = 0; i <= tokens->all.count; i++) {
        const glsl_token *token = &tokens->all.items[i];
        const char *spelling = token->spelling ? token->spelling : token->word->spelling;
        const char *pieces[] = {token->gap, spelling ? spelling : token->word->text,
                                token->after ? token->after : ""};
        for (int k = 0; k < COUNT_OF(pieces); k++) {
            size_t length = k ? strlen(pieces[k]) : strspn(token->gap, WHITE_SPACE);
            for (size_t c = 0; c < length; c++) *LIST_PUSH(tokens->memory, text) = pieces[k][c];
        }
    }
    return arena_string(memory, text.count ? text.items : "", (size_t)text.count);
}

int glsl_find(glsl_tokens *tokens, const char *run) {
    LIST(const glsl_word *) wanted = {0};
    for (size_t length = 0; *run; run += length + (run[length] == ' ')) {
        length = strcspn(run, " ");
        *LIST_PUSH(tokens->memory, wanted) = intern(tokens, run, length);
    }
    for (int i = 0; i < tokens->all.count; i++) {
        int matched = 0;
        while (matched < wanted.count &&
               glsl_token_at(tokens, i + matched)->word == wanted.items[matched])
            matched++;
        if (matched == wanted.count) return i;
    }
    return -1;
}

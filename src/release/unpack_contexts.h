// What the model looks at to guess the next byte. Each byte updates a few *clues*, and a *context*
// is a set of clues: the model remembers what followed, whenever they were as they are now.
// A context may also take one clue as its *guess*, and then remembers only how that was wrong: so
// one lesson, such as "the same register again", holds for every value.
#pragma once

#include "unpack_format.h"
#include "unpack_x86.h"

enum { CONTEXTS = 24, FOLLOWED_CONTEXTS = 4, TELLING_CONTEXTS = 8 };

// clang-format off
enum {
    NO_CLUE,
    BYTE_1, BYTE_2, BYTE_3, BYTE_4, BYTE_5, BYTE_6, BYTE_7, BYTE_8, // So many bytes ago.
    MATCH,     // What came next, where the latest bytes were seen before.
    SITUATION, // Code: the part of the instruction. Tables: the byte of four. Text: the last token.
    // The byte that last followed each of the first contexts.
    AFTER_0, AFTER_1, AFTER_2, AFTER_3,

    // In code: of this instruction, and of those before it.
    OPCODE, MODRM, OPCODE_1, MODRM_1, OPCODE_2, MODRM_2, OPCODE_3,
    BARE_OPCODE, // Without its REX.
    BASE,        // The operand that may be in memory.
    REGISTER_1,  // The other operand of the last instruction that had one, as both of a ModRM's.
    CLUES,

    // In text, the same places hold these.
    WORD = OPCODE, WORD_1, // The name or number so far, and the one before it.
    TOKENS_2, TOKENS_4, // The last few, with all names alike, and all numbers.
    BRACKET,            // Whose argument this is, and which.
    DECLARED,           // The newest name. The minifier gives them out in order.
    TYPE,               // Of the last name, or the function whose bracket just closed.
    TOKENS_3,

    GUESS_SHIFT = CLUES
};

// Found by hill climbing on the engine's code and on minified shaders.
#define C(clue) (1u << (clue))
#define GUESS(clue) ((uint32_t)(clue) << GUESS_SHIFT)
static const uint32_t context_clues[MODELLED_KINDS][CONTEXTS] = {
    [KIND_CODE] = {
        C(SITUATION), C(BYTE_1) | C(SITUATION), C(BYTE_1) | C(SITUATION) | C(OPCODE),
        C(BYTE_2) | C(SITUATION) | C(OPCODE) | C(MODRM) | C(OPCODE_1), C(BYTE_1),
        C(OPCODE) | C(MODRM) | C(OPCODE_1) | C(OPCODE_3), C(SITUATION) | C(AFTER_2) | C(OPCODE),
        C(BYTE_1) | C(BYTE_4) | C(AFTER_0) | C(OPCODE_1),
        C(SITUATION) | C(OPCODE) | C(OPCODE_1) | C(MODRM_1),
        C(SITUATION) | C(AFTER_0) | C(OPCODE) | C(OPCODE_1) | C(OPCODE_2),
        C(SITUATION) | C(AFTER_3) | C(BASE), C(SITUATION) | C(AFTER_0) | C(REGISTER_1),
        C(SITUATION) | C(OPCODE) | C(OPCODE_2), C(SITUATION) | GUESS(AFTER_0),
        C(SITUATION) | C(OPCODE) | GUESS(MODRM_1), 0, C(BYTE_3) | C(SITUATION),
        C(SITUATION) | C(AFTER_1) | GUESS(AFTER_1), C(BYTE_2) | C(SITUATION),
        C(SITUATION) | C(OPCODE) | GUESS(AFTER_0),
        C(SITUATION) | C(OPCODE) | C(OPCODE_1) | GUESS(REGISTER_1),
        C(SITUATION) | C(BARE_OPCODE) | C(BASE) | GUESS(BASE),
        C(SITUATION) | C(OPCODE) | GUESS(AFTER_2), C(OPCODE_1) | C(BARE_OPCODE),
    },
    [KIND_TABLE] = {
        C(SITUATION), C(BYTE_1), C(BYTE_4) | C(BYTE_5) | C(SITUATION), C(BYTE_1) | C(BYTE_2),
        C(BYTE_1) | C(BYTE_2) | C(BYTE_3),
        C(BYTE_1) | C(BYTE_2) | C(BYTE_3) | C(BYTE_4) | C(BYTE_5) | C(BYTE_6),
        C(BYTE_1) | C(SITUATION), 0, C(MATCH), C(BYTE_4) | C(BYTE_8), C(BYTE_8) | C(SITUATION),
        C(BYTE_2), C(BYTE_2) | C(BYTE_3), C(BYTE_3) | C(BYTE_4) | C(BYTE_5) | C(MATCH),
        C(BYTE_1) | C(AFTER_2), C(SITUATION) | C(AFTER_0) | C(AFTER_2), C(AFTER_1),
        C(BYTE_8) | C(MATCH) | C(SITUATION) | C(AFTER_0), C(AFTER_3),
C(SITUATION) | GUESS(BYTE_4), C(SITUATION) | GUESS(BYTE_8), C(SITUATION) | GUESS(MATCH), C(BYTE_3), C(BYTE_1) | GUESS(BYTE_4),
    },
    [KIND_TEXT] = {
        C(TOKENS_4), C(BYTE_1) | C(BYTE_2), C(SITUATION) | C(WORD), C(TOKENS_2) | C(BRACKET),
        C(BYTE_2) | C(BYTE_3) | C(MATCH) | C(AFTER_0),
        C(BYTE_1) | C(BYTE_5) | C(BYTE_6) | C(TOKENS_4), C(WORD) | C(BRACKET), C(WORD), 0,
        C(SITUATION) | C(AFTER_3) | C(TOKENS_3), C(SITUATION) | C(BRACKET),
        C(BYTE_1) | C(AFTER_0) | C(AFTER_2), C(AFTER_2) | C(TOKENS_2), C(SITUATION),
        C(BYTE_4) | C(WORD) | C(DECLARED) | C(TOKENS_3), C(SITUATION) | C(DECLARED),
        C(BYTE_3) | C(TOKENS_2) | C(BRACKET), C(WORD) | C(TOKENS_2) | C(TYPE), C(AFTER_1),
C(TOKENS_2) | GUESS(MATCH), C(WORD) | C(WORD_1), C(TOKENS_2) | GUESS(AFTER_1), C(BYTE_1) | C(BYTE_2) | C(BYTE_3) | C(BYTE_4), C(BYTE_1),
    },
};
#undef C
#undef GUESS
// clang-format on

typedef struct {
    x86_reader x86;
    uint8_t depth; // In brackets.
    uint32_t clues[CLUES];
    uint32_t brackets[256], types[256];
} clue_finder;

static inline uint32_t hash_in(uint32_t hash, uint32_t value) {
    hash = (hash + value + 1) * 0x2F0B4A87u;
    return hash ^ hash >> 15;
}

static inline void find_code_clues(clue_finder *f, uint8_t byte) {
    uint32_t *clues = f->clues;
    x86_reader *x = &f->x86;
    if (x86_read(x, byte)) {
        for (int i = OPCODE_3; i >= OPCODE_1; i--) clues[i] = clues[i - 2];
        clues[OPCODE_1] = x->opcode;
        clues[MODRM_1] = x->modrm | (x->rex & 7u) << 8;
        if (x->modrm) clues[REGISTER_1] = (x->modrm >> 3 & 7u) * 9;
        *x = (x86_reader){0};
    }
    clues[OPCODE] = x->opcode << 8 | x->rex;
    clues[BARE_OPCODE] = x->opcode;
    clues[MODRM] = x->modrm;
    clues[BASE] = x->modrm & 0xC7u;
    clues[SITUATION] = x86_situation(x);
}

static inline void find_text_clues(clue_finder *f, uint8_t byte) {
    uint32_t *clues = f->clues, word = clues[WORD], tokens = clues[TOKENS_4];
    uint32_t *bracket = &f->brackets[f->depth];
    if ((uint8_t)((byte | 32) - 'a') < 26 || (uint8_t)(byte - '0') < 10) {
        if (!word) tokens = tokens << 8 | byte >> 5; // A number, a capital or a small letter.
        clues[WORD] = hash_in(word, byte);
    } else {
        if (word) {
            if ((tokens >> 8 & 255) == ' ') { // Little but a declaration keeps its space.
                clues[DECLARED] = word;
                f->types[word & 255] = clues[WORD_1];
            }
            clues[TYPE] = f->types[word & 255];
            clues[WORD_1] = word;
        }
        clues[WORD] = 0;
        tokens = tokens << 8 | byte;
        if (byte == ';') *bracket = 0;
        if (byte == '=') *bracket = ~clues[TYPE];
        if (byte == ',') ++*bracket;
        if (byte == '(') f->brackets[++f->depth] = word;
        if (byte == ')') clues[TYPE] = f->brackets[f->depth--];
    }
    clues[SITUATION] = (uint8_t)tokens;
    clues[TOKENS_2] = (uint16_t)tokens;
    clues[TOKENS_3] = tokens << 8;
    clues[TOKENS_4] = tokens;
    clues[BRACKET] = f->brackets[f->depth];
}

// `byte` is the last of the `count` so far. MATCH and the AFTER clues are the model's to find.
static inline void find_clues(clue_finder *f, content_kind kind, uint8_t byte, uint32_t count) {
    for (int i = BYTE_8; i > BYTE_1; i--) f->clues[i] = f->clues[i - 1];
    f->clues[BYTE_1] = byte;
    f->clues[SITUATION] = count & 3;
    if (kind == KIND_CODE) find_code_clues(f, byte);
    if (kind == KIND_TEXT) find_text_clues(f, byte);
}

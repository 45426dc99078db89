// What the model looks at to guess the next byte. Each byte updates a few *clues*, and a *context*
// is a set of clues: the model remembers what followed, whenever they were as they are now.
#pragma once

#include "unpack_format.h"
#include "unpack_x86.h"

enum { CLUES = 32, CONTEXTS = 20, TELLING_CONTEXTS = 8 };
enum {
    BYTE_1,
    BYTE_2,
    BYTE_3,
    BYTE_4,
    BYTES_5_6,
    MATCH, // The byte that followed when the last few were seen before.
    COLUMN,
    BYTE_8,
    BYTE_12,
    BYTE_16,
    PART,
    OPCODE,
    MODRM,
    LAST_OPCODE,
    LAST_MODRM,
    OPCODE_2,
    OPCODE_3,
    LAST_SAME,
    LAST_BASE,
    LAST_OPERAND,
    WORD,
    WORD_1,
    WORD_2,
    WORD_3,
    SHAPE_1,
    SHAPE_2,
    SHAPE_4,
    SHAPE_8,
    BRACKET,
    FOLLOWER,
    NEW_1,
    NEW_2
};
#define C(clue) (1u << (clue))
#define O2 (C(BYTE_1) | C(BYTE_2))
#define O3 (O2 | C(BYTE_3))
#define O4 (O3 | C(BYTE_4))
#define O6 (O4 | C(BYTES_5_6))
#define I0 (C(PART) | C(OPCODE))
#define I1 (I0 | C(MODRM))
static const uint32_t context_clues[MODELLED_KINDS][CONTEXTS] = {
    {C(PART),
     C(BYTE_1),
     O2,
     O3,
     O4,
     O6,
     C(MATCH) | C(PART),
     I0,
     I1,
     I1 | C(BYTE_1),
     I1 | C(LAST_OPCODE),
     I1 | C(LAST_OPCODE) | C(LAST_MODRM),
     I1 | C(LAST_OPCODE) | C(OPCODE_2),
     I1 | C(LAST_OPCODE) | C(OPCODE_2) | C(OPCODE_3) | C(LAST_MODRM),
     C(PART) | C(LAST_MODRM),
     I1 | C(LAST_SAME),
     C(PART) | C(LAST_BASE),
     C(PART) | C(LAST_OPERAND),
     I0 | C(OPCODE_2),
     C(PART) | C(BYTE_1)},
    {0,
     C(BYTE_1),
     O2,
     O3,
     O4,
     O6,
     C(MATCH),
     C(COLUMN),
     C(COLUMN) | C(BYTE_1),
     C(COLUMN) | C(BYTE_4),
     C(BYTE_4) | C(BYTE_8),
     C(BYTE_8) | C(COLUMN),
     C(BYTE_12) | C(COLUMN),
     C(BYTE_16) | C(COLUMN),
     C(BYTE_2),
     C(BYTE_2) | C(BYTE_3),
     C(BYTE_3) | C(BYTE_4),
     C(WORD),
     C(BYTE_1) | C(BYTE_4),
     C(BYTE_8) | C(BYTE_16)},
    {0,
     C(BYTE_1),
     O2,
     O3,
     O4,
     O6,
     C(MATCH) | C(SHAPE_1),
     C(WORD) | C(SHAPE_1),
     C(WORD) | C(WORD_1) | C(SHAPE_1),
     C(WORD) | C(WORD_1) | C(WORD_2) | C(SHAPE_2),
     C(WORD) | C(WORD_2),
     C(WORD) | C(SHAPE_2),
     C(WORD) | C(SHAPE_4),
     C(WORD) | C(SHAPE_8),
     C(SHAPE_4),
     C(BRACKET) | C(WORD) | C(SHAPE_1),
     C(BRACKET) | C(SHAPE_2),
     C(WORD) | C(WORD_3),
     C(FOLLOWER) | C(BYTE_1),
     C(WORD)},
};

typedef struct {
    x86_reader x86;
    uint8_t depth;
    uint8_t situation; // The clue that most decides which contexts to trust.
    uint32_t refining_clue;
    uint64_t shape;
    uint32_t clues[CLUES];
    uint32_t brackets[256];
    uint32_t followers[256];
    uint8_t same[1 << 16], base[256];
} clue_finder;

static inline uint32_t hash_in(uint32_t hash, uint32_t value) {
    hash = (hash + value + 1) * 0x2F0B4A87u;
    return hash ^ hash >> 15;
}

static inline void find_code_clues(clue_finder *f, uint8_t byte) {
    uint32_t *clues = f->clues;
    x86_reader *x = &f->x86;
    if (x->field == X86_NUMBERS && !(clues[PART] & 256)) {
        f->same[clues[PART] | (x->opcode & 255) << 8] = byte;
        f->base[(clues[PART] & 0xf8) | (x->modrm & 7)] = byte;
        if (x->displacement == 1 || x->displacement == 4) clues[LAST_OPERAND] = byte;
    }
    if (x86_read(x, byte)) {
        clues[OPCODE_3] = clues[OPCODE_2];
        clues[OPCODE_2] = clues[LAST_OPCODE];
        clues[LAST_OPCODE] = x->opcode;
        clues[LAST_MODRM] = x->modrm | (x->rex & 7u) << 8;
        *x = (x86_reader){0};
    }
    int part = x->field;
    if (part == X86_NUMBERS)
        part = (x->displacement ? x->displacement + 4 * x->is_relative : x->immediate + 8) * 8;
    else if (!part)
        part = 4 + !!x->rex + 2 * !!x->opcode;
    clues[PART] = f->situation = (uint8_t)part;
    clues[OPCODE] = x->opcode << 8 | x->rex;
    clues[MODRM] = x->modrm;
    clues[LAST_SAME] = f->same[part | (uint8_t)x->opcode << 8];
    clues[LAST_BASE] = f->base[(part & 0xf8) | (x->modrm & 7)];
}

static inline void find_text_clues(clue_finder *f, uint8_t byte) {
    uint32_t *clues = f->clues;
    uint8_t shape = byte;
    if ((uint8_t)((byte | 32) - 'a') < 26 || byte == '_') shape = 'a';
    if ((uint8_t)(byte - '0') < 10) shape = '0';
    if (shape == 'a' || shape == '0') {
        if (!clues[WORD]) f->shape = f->shape << 8 | shape;
        clues[WORD] = hash_in(clues[WORD], byte);
    } else {
        f->shape = f->shape << 8 | shape;
        if (byte == '(' || byte == '[') f->brackets[++f->depth] = clues[WORD] + byte;
        if (byte == ')' || byte == ']') f->depth--;
        if (byte == ',' && f->brackets[f->depth]) f->brackets[f->depth]++;
        if (byte == ';') f->brackets[f->depth] = 0;
        if (clues[WORD]) {
            clues[WORD_3] = clues[WORD_2];
            clues[WORD_2] = clues[WORD_1];
            clues[WORD_1] = clues[WORD];
        }
        clues[WORD] = 0;
    }
    clues[SHAPE_1] = f->situation = (uint8_t)f->shape;
    clues[SHAPE_2] = (uint16_t)f->shape;
    clues[SHAPE_4] = (uint32_t)f->shape;
    clues[SHAPE_8] = (uint32_t)(f->shape * 0x2F0B4A87u >> 24);
    clues[BRACKET] = f->brackets[f->depth];
}

// `end` is just past the newest of the `count` bytes so far. At least 16 zeros precede them.
static inline void find_clues(clue_finder *f, content_kind kind, const uint8_t *end,
                              uint32_t count) {
    uint32_t *clues = f->clues;
    uint8_t byte = end[-1];
    f->followers[end[-2]] = f->followers[end[-2]] << 8 | byte;
    clues[FOLLOWER] = (uint16_t)f->followers[byte];
    for (int i = 0; i < 4; i++) clues[BYTE_1 + i] = end[-1 - i];
    clues[BYTES_5_6] = end[-5] | (uint32_t)end[-6] << 8;
    clues[BYTE_8] = end[-8];
    clues[BYTE_12] = end[-12];
    clues[BYTE_16] = end[-16];
    clues[COLUMN] = count & 3;
    if (kind == KIND_CODE)
        find_code_clues(f, byte);
    else
        find_text_clues(f, byte);
    f->refining_clue = clues[kind ? BYTE_1 : OPCODE] << 8 | f->situation;
    if (kind == KIND_TABLE) f->situation = count & 3;
}

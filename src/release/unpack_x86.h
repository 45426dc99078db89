// Follows x86-64 instructions a byte at a time, well enough to say what the next byte is for.
// It knows what compilers mostly emit. A mistake costs a few bits, and is soon outgrown.
#pragma once

#include <stdint.h>

typedef enum { X86_OPCODE, X86_MODRM, X86_SIB, X86_NUMBERS } x86_field;

// Zeroed, it expects an instruction.
typedef struct {
    uint8_t field;
    uint8_t displacement, immediate; // How many bytes of each are still to come.
    uint8_t is_relative;             // The displacement counts from the instruction's end.
    uint8_t rex, modrm;
    uint32_t opcode; // With its prefixes before it, but for REX.
} x86_reader;

// What follows an opcode: an immediate of 1 or 4 bytes, and any of these.
enum { X86_HAS_MODRM = 8, X86_IS_PREFIX = 16, X86_IS_REX = 17, X86_IS_CALL = 32 };

// clang-format off
#define M X86_HAS_MODRM
#define P X86_IS_PREFIX
#define R X86_IS_REX
static const uint8_t x86_operands[256] = {
    M,   M,   M,   M,   1, 4, 0,   0,   M, M,   M, M,   1, 4, 0, P, // 00: arithmetic
    M,   M,   M,   M,   1, 4, 0,   0,   M, M,   M, M,   1, 4, 0, 0,
    M,   M,   M,   M,   1, 4, 0,   0,   M, M,   M, M,   1, 4, 0, 0,
    M,   M,   M,   M,   1, 4, 0,   0,   M, M,   M, M,   1, 4, 0, 0,
    R,   R,   R,   R,   R, R, R,   R,   R, R,   R, R,   R, R, R, R, // 40
    0,   0,   0,   0,   0, 0, 0,   0,   0, 0,   0, 0,   0, 0, 0, 0, // 50: push and pop
    0,   0,   0,   M,   0, 0, P,   0,   4, M+4, 1, M+1, 0, 0, 0, 0,
    1,   1,   1,   1,   1, 1, 1,   1,   1, 1,   1, 1,   1, 1, 1, 1, // 70: short jumps
    M+1, M+4, M+1, M+1, M, M, M,   M,   M, M,   M, M,   M, M, M, M, // 80: moves
    0,   0,   0,   0,   0, 0, 0,   0,   0, 0,   0, 0,   0, 0, 0, 0,
    0,   0,   0,   0,   0, 0, 0,   0,   1, 4,   0, 0,   0, 0, 0, 0,
    1,   1,   1,   1,   1, 1, 1,   1,   4, 4,   4, 4,   4, 4, 4, 4, // B0: constants
    M+1, M+1, 0,   0,   0, 0, M+1, M+4, 0, 0,   0, 0,   0, 0, 0, 0,
    M,   M,   M,   M,   M, M, M,   M,   M, M,   M, M,   M, M, M, M, // D0: shifts and x87
    0,   0,   0,   0,   0, 0, 0,   0,   X86_IS_CALL, 4, 0, 1, 0, 0, 0, 0,
    0,   0,   P,   P,   0, 0, M+1, M,   0, 0,   0, 0,   0, 0, M, M,
};
#undef M
#undef P
#undef R
// clang-format on

static inline void x86_read_opcode(x86_reader *x, uint8_t byte) {
    uint8_t operands = x86_operands[byte];
    if ((uint8_t)x->opcode == 0x0F) // A long jump, or else mostly SSE. C2 and C6 take a byte.
        operands = byte >> 4 == 8 ? 4 : X86_HAS_MODRM + ((byte | 4) == 0xC6);
    if (operands == X86_IS_REX) {
        x->rex = byte;
        return;
    }
    x->opcode = x->opcode << 8 | byte;
    if (operands == X86_IS_PREFIX) return;
    x->immediate = operands & 7;
    if (byte >> 3 == 0xB8 >> 3 && x->rex & 8) x->immediate = 8;
    x->is_relative = operands / X86_IS_CALL;
    x->displacement = (uint8_t)(4 * x->is_relative);
    x->field = operands & X86_HAS_MODRM ? X86_MODRM : X86_NUMBERS;
}

// True if `byte` ends an instruction. Zero the reader then.
static inline int x86_read(x86_reader *x, uint8_t byte) {
    if (x->field == X86_OPCODE) {
        x86_read_opcode(x, byte);
    } else if (x->field == X86_MODRM) {
        x->modrm = byte;
        x->is_relative = (byte & 0xC7) == 5;
        x->displacement = byte >> 6 == 2 || x->is_relative ? 4 : byte >> 6 == 1;
        x->field = byte < 0xC0 && (byte & 7) == 4 ? X86_SIB : X86_NUMBERS;
    } else if (x->field == X86_SIB) {
        if (x->modrm < 0x40 && (byte & 7) == 5) x->displacement = 4;
        x->field = X86_NUMBERS;
    } else if (x->displacement) {
        x->displacement--;
    } else {
        x->immediate--;
    }
    return x->field == X86_NUMBERS && !x->displacement && !x->immediate;
}

// A number below 256 for the part that the next byte plays.
static inline uint32_t x86_situation(const x86_reader *x) {
    if (x->field != X86_NUMBERS) return x->field * 4u + !!x->rex + 2u * !!x->opcode;
    return 15u * (x->displacement ? x->displacement + 4u * x->is_relative : x->immediate + 8u);
}

// How many bytes are still to come of a 32-bit distance to a function or a variable. The same few
// are named again and again, so each is coded as a place, with its highest byte first.
static inline int x86_distance_left(const x86_reader *x) {
    return x->is_relative * x->displacement;
}

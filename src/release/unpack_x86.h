// Follows x86-64 instructions a byte at a time, well enough to say what the next byte is for.
// It knows what compilers emit short of AVX. A mistake costs a few bits, and is soon outgrown.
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

// What follows each opcode, in two bits, eight to an entry with the first lowest.
enum { X86_NOTHING, X86_HAS_MODRM, X86_HAS_BYTE, X86_HAS_WORD };
static const uint16_t x86_operands[] = {
    0x0E55, 0x0E55, 0x0E55, 0x0E55, 0x0E55, 0x0E55, 0x0E55, 0x0E55, // 00: arithmetic
    0x0000, 0x0000, 0x0000, 0x0000, 0x0040, 0x0067, 0xAAAA, 0xAAAA, // 40: push, pop, short jumps
    0x5555, 0x5555, 0x0000, 0x0000, 0x0000, 0x000E, 0xAAAA, 0xFFFF, // 80: moves
    0x5005, 0x0000, 0x0055, 0x5555, 0x00AA, 0x008F, 0x5000, 0x5000, // C0: shifts, x87, calls
};

static inline void x86_read_opcode(x86_reader *x, uint8_t byte) {
    uint8_t escaped = (uint8_t)x->opcode == 0x0F;
    x->opcode = x->opcode << 8 | byte;
    int operand = x86_operands[byte >> 3] >> (byte & 7) * 2 & 3;
    if (escaped) {
        operand = byte >> 4 == 8 ? X86_HAS_WORD : X86_HAS_MODRM;
        x->immediate = byte == 0xC2 || byte == 0xC6 || byte == 0x70;
    } else if (byte >> 4 == 4) {
        x->rex = byte;
        x->opcode >>= 8;
        return;
    } else if (byte == 0x0F || byte == 0x66 || byte >> 1 == 0xF2 >> 1) {
        return;
    } else if (byte == 0x81 || byte == 0xC7 || byte == 0x69) {
        x->immediate = 4;
    } else if (byte >> 2 == 0x80 >> 2 || byte >> 1 == 0xC0 >> 1 || byte == 0xC6 || byte == 0x6B) {
        x->immediate = 1;
    } else if (byte == 0xE8) {
        x->displacement = 4;
        x->is_relative = 1;
        operand = X86_NOTHING;
    }
    if (operand == X86_HAS_BYTE) x->immediate = 1;
    if (operand == X86_HAS_WORD) x->immediate = byte >> 3 == 0xB8 >> 3 && x->rex & 8 ? 8 : 4;
    x->field = operand == X86_HAS_MODRM ? X86_MODRM : X86_NUMBERS;
}

// True if `byte` ends an instruction. Zero the reader then.
static inline int x86_read(x86_reader *x, uint8_t byte) {
    if (x->field == X86_OPCODE) {
        x86_read_opcode(x, byte);
    } else if (x->field == X86_MODRM) {
        x->modrm = byte;
        x->is_relative = (byte & 0xC7) == 5;
        if (byte >> 6 == 1) x->displacement = 1;
        if (byte >> 6 == 2 || x->is_relative) x->displacement = 4;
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

// How many bytes are still to come of a 32-bit distance to a function or a variable. The same few
// are named again and again, so each is coded as a place, with its highest byte first.
static inline int x86_distance_left(const x86_reader *x) {
    return x->is_relative ? x->displacement : 0;
}

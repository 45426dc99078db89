// The first stage of a squeezed executable, on either system. See unpack_format.h.
#include "unpack_boot.h"

UNPACK_LINKED uint8_t unpack_file[], unpack_stream[], unpack_stream_break[];
UNPACK_LINKED const unpack_boot_plan unpack_data[];

static uint32_t read_bit(coder *c, uint32_t ones, uint32_t total) {
    unpack_state *state = (unpack_state *)c;
    while (c->range < CODER_LEAST_RANGE) {
        c->range <<= 8;
        state->value = state->value << 8 | *state->next++;
        if (state->next == unpack_stream_break) state->next = (const uint8_t *)(unpack_data + 1);
    }
    uint32_t split = coder_split(c, ones, total);
    if (state->value < split) {
        c->range = split;
        return 1;
    }
    state->value -= split;
    c->range -= split;
    return 0;
}

__attribute__((used, noreturn)) static void boot(char **stack) {
    unpack_state state = {{read_bit, 1}, 0, unpack_stream, unpack_file, stack};
    uint8_t *stage = unpack_file + UNPACK_MARGIN + unpack_data->room;
    for (uint32_t i = 0; i < unpack_data->size; i++)
        boot_code_byte(&state.coder, stage + i, (uint8_t(*)[2])(stage + UNPACK_BOOT_COUNTS_AT));
    ((unpack_stage *)stage)(&state, stage);
    __builtin_unreachable();
}

// The two systems align the stack differently.
__asm__(".pushsection .entry, \"ax\"\n"
        "push %rsp; pop %rdi; and $-16, %rsp; call boot\n"
        ".popsection");

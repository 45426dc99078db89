// The second stage of a squeezed executable, on either system. See unpack_format.h.
#include "unpack_model.h"

UNPACK_LINKED const unpack_plan unpack_data;

UNPACK_ENTRY static void unpack(unpack_state *state, uint8_t *itself) {
    model *m = (model *)(itself - UNPACK_MARGIN + UNPACK_BOOT_ROOM);
    uint8_t *decoded = m->bytes + unpack_data.total;
    model_begin(m, &state->coder);
    for (; m->kind < KIND_STORED; m->kind++) {
        for (m->count_of_kind = 0; m->count_of_kind < unpack_data.sizes[m->kind];) {
            uint32_t at = m->count, distance;
            int ends_distance = m->kind == KIND_CODE && x86_distance_left(&m->finder.x86) == 1;
            decoded[at] = model_code_byte(m);
            if (!ends_distance) continue;
            __builtin_memcpy(&distance, decoded + at - 3, 4);
            distance = __builtin_bswap32(distance) - at;
            __builtin_memcpy(decoded + at - 3, &distance, 4);
        }
    }
    ((unpack_stage *)decoded)(state, decoded);
    __builtin_unreachable();
}

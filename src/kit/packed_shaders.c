#include "kit/packed_shaders.h"

static int number_at(const uint8_t *list) { return list[0] << 8 | list[1]; }

void packed_shader_text(const uint8_t *packed, int index, char *out) {
    const uint8_t *pieces = packed;
    while (number_at(pieces) || number_at(pieces + 2)) pieces += 2;
    pieces += 4;

    for (int met = 0; index >= 0; packed += 2) {
        int number = number_at(packed);
        int piece = number == PACKED_NEW_PIECE ? met++ : number - PACKED_OLD_PIECE;
        if (number == PACKED_LIST_END) {
            index--;
        } else if (index == 0) {
            const uint8_t *text = pieces;
            while (piece) piece -= !*text++;
            while (*text) *out++ = (char)*text++;
        }
    }
    *out = '\0';
}

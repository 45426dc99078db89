#include "kit/packed_shaders.h"

static const uint8_t *skip_strings(const uint8_t *text, int count) {
    while (count) count -= !*text++;
    return text;
}

static int number_at(const uint8_t *list) { return list[0] << 8 | list[1]; }

static char *write_piece(const uint8_t *words, const uint8_t *piece, char *out) {
    for (; *piece; piece++) {
        if (*piece < PACKED_FIRST_WORD) {
            *out++ = (char)*piece;
            continue;
        }
        *out++ = ' ';
        out = write_piece(words, skip_strings(words, *piece - PACKED_FIRST_WORD), out);
        *out++ = ' ';
    }
    *out = '\0';
    return out;
}

void packed_shader_text(const uint8_t *packed, int index, char *out) {
    const uint8_t *list = packed;
    while (*list) list = skip_strings(list, 1);
    const uint8_t *pieces = ++list;
    while (number_at(pieces) || number_at(pieces + 2)) pieces += 2;
    pieces += 4;

    for (int met = 0; index >= 0; list += 2) {
        int number = number_at(list);
        int piece = number == PACKED_NEW_PIECE ? met++ : number - PACKED_OLD_PIECE;
        if (number == PACKED_LIST_END)
            index--;
        else if (index == 0)
            out = write_piece(packed, skip_strings(pieces, piece), out);
    }
}

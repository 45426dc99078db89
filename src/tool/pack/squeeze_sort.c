// Tells code, tables, text and what will not compress apart, by the bytes that each is rich in.
// It is a hidden Markov model, solved by Viterbi's algorithm. A wrong answer only costs bytes.
#include "tool/pack/squeeze_parts.h"

#include <string.h>

enum { SWITCH_COST = 600, BLOCK = 4096 };

typedef enum { OF_CODE, OF_GLSL, PRINTABLE, ZERO, OTHER, CLASSES } byte_class;

// About -4 log2 of each class's share in each kind of content.
static const int costs[MODELLED_KINDS][CLASSES] = {
    [KIND_CODE] = {7, 22, 8, 11, 7},
    [KIND_TABLE] = {18, 22, 8, 5, 6},
    [KIND_TEXT] = {20, 7, 4, 16, 9},
};

static byte_class class_of(uint8_t byte) {
    if (!byte) return ZERO;
    if (strchr("\x0F\x48\x89\x8B\xE8\xF3\x24", byte)) return OF_CODE;
    if (strchr("(),;.", byte)) return OF_GLSL;
    return (byte >= ' ' && byte <= '~') || byte == '\n' ? PRINTABLE : OTHER;
}

// True if two of the bytes are hardly more often alike than two of noise, as in Vorbis or PNG, and
// the same holds for the steps between them, which a smooth table would give away.
static bool is_noise(const uint8_t *block) {
    int counts[2][256] = {0}, pairs[2] = {0};
    for (int i = 4; i < BLOCK; i++) {
        pairs[0] += counts[0][block[i]]++;
        pairs[1] += counts[1][(uint8_t)(block[i] - block[i - 4])]++;
    }
    int by_chance = BLOCK * BLOCK / 2 / 256, most = by_chance * 3 / 2;
    return pairs[0] < most && pairs[1] < most;
}

static void find_kinds(arena *memory, const uint8_t *bytes, uint32_t size, uint8_t *kinds) {
    // For each byte and each kind that it might be: the kind of the byte before, on the best path.
    uint8_t(*before)[MODELLED_KINDS] = arena_alloc(memory, size * sizeof *before);
    int totals[MODELLED_KINDS] = {0};
    uint8_t best = 0;
    for (uint32_t i = 0; i < size; i++) {
        int least = totals[best];
        byte_class class = class_of(bytes[i]);
        for (int kind = 0; kind < MODELLED_KINDS; kind++) {
            bool switches = totals[kind] - least > SWITCH_COST;
            before[i][kind] = switches ? best : (uint8_t)kind;
            totals[kind] = (switches ? SWITCH_COST : totals[kind] - least) + costs[kind][class];
        }
        for (int kind = 0; kind < MODELLED_KINDS; kind++)
            if (totals[kind] < totals[best]) best = (uint8_t)kind;
    }
    for (uint32_t i = size; i--; best = before[i][best]) kinds[i] = best;
}

void squeeze_sort(arena *memory, squeeze_piece whole, squeeze_pieces *pieces) {
    arena scratch = {0};
    uint8_t *kinds = arena_alloc(&scratch, whole.size);
    find_kinds(&scratch, whole.bytes, whole.size, kinds);
    for (uint32_t at = 0; at + BLOCK <= whole.size; at += BLOCK)
        if (is_noise(whole.bytes + at)) memset(kinds + at, KIND_STORED, BLOCK);

    for (uint32_t from = 0, to = 0; from < whole.size; from = to) {
        while (to < whole.size && kinds[to] == kinds[from]) to++;
        *LIST_PUSH(memory, *pieces) = (squeeze_piece){whole.bytes + from, whole.bits + from,
                                                      to - from, whole.to + from, kinds[from]};
    }
    arena_free(&scratch);
}

// Guesses each bit of an executable, for an arithmetic coder. The packer and the unpacker share
// this file, so they make the same guesses; all of it is integer arithmetic.
//
// Each context looks up the *history* of the bits that followed it before, and a history is turned
// into a few opinions. One logistic unit adds them up, and learns whom to trust. The scheme is that
// of Mahoney, "Adaptive Weighing of Context Models for Lossless Data Compression" (2005), except
// that several sets of weights are summed, where PAQ has a second layer: it is as good, and faster.
#pragma once

#include "unpack_contexts.h"

typedef int32_t lanes __attribute__((vector_size(16)));

// A chance is that of a one, out of 2^16. A logit is ln(p / (1 - p)), in 256ths.
enum { CERTAIN = 1 << 16, LOGIT_LIMIT = 12 * 256 };
enum { BUCKET_BITS = 21, PLACE_BITS = 20, REFINEMENT_BITS = 17 };
enum { MATCH_INPUT = CONTEXTS, INPUTS, WEIGHT_SETS = 6 };
enum { SHORTEST_MATCH = 3, LONGEST_MATCH = 30 };
// Learning slows down as it goes, and skips a guess that was close enough.
enum { LAST_RATE = 9, FIRST_RATE = 40, RATE_HALVES_AT = 8192, CLOSE_ENOUGH = 128 };
enum { FIRST_WEIGHT = 160, REFINEMENT_SHIFT = 4, NEWEST_BIT = 256 };

// A history is five bits that count ones, five that count zeros, and the last two bits seen.
enum { ONES_SHIFT = 7, ZEROS_SHIFT = 2, MOST_COUNTED = 31, HISTORIES = 1 << 12 };

// The histories of one context for half a byte: a binary tree, whose root is at 1.
typedef union {
    uint16_t check; // More bits of the context's hash.
    uint16_t nodes[16];
} bucket;

// What a history says.
typedef struct {
    lanes opinions;    // Its logit, its chance, its logit if it has never wavered, its newest bit.
    uint16_t after[2]; // The history after one more bit.
    uint16_t trust;    // 0: never seen; 1: always the same bit; 2: both.
} meaning;

// Zeroed, then given to model_begin. Its small parts come first, where code is shortest.
typedef struct {
    coder *coder;
    content_kind kind; // Of the bytes to come. Zero `count_of_kind` on changing it.
    uint32_t count, count_of_kind;
    uint32_t match, match_length; // Where the latest bytes were seen before, and how many of them.
    uint16_t match_history;
    uint8_t *followed[FOLLOWED_CONTEXTS];
    clue_finder finder;
    struct input {
        lanes opinions;
        lanes *own_weights;
        uint16_t *nodes, *history;
        uint32_t guess; // Its history is of where the byte differed from this.
    } inputs[INPUTS];

    uint16_t chance_of[2 * LOGIT_LIMIT];
    int16_t logit_of[CERTAIN >> 4];
    meaning meanings[HISTORIES];
    // In 2^20ths. Of the sets, the last three go by `trust`.
    lanes weights[MODELLED_KINDS][WEIGHT_SETS + 3][256][INPUTS];
    int32_t refinements[(1 << REFINEMENT_BITS) + 16];
    uint8_t followers[1 << PLACE_BITS];
    uint32_t places[1 << PLACE_BITS];
    _Alignas(64) bucket buckets[1 << BUCKET_BITS];
    uint8_t margin[64]; // Zeros, for the contexts of the first bytes.
    uint8_t bytes[];    // All that has been coded.
} model;

static inline void model_begin(model *m, coder *c) {
    m->coder = c;
    // The logistic function, from its derivative p (1 - p).
    uint32_t p = 1u << 31;
    for (int logit = 0; logit < LOGIT_LIMIT; logit++) {
        m->chance_of[LOGIT_LIMIT + logit] = (uint16_t)(p >> 16);
        m->chance_of[LOGIT_LIMIT - 1 - logit] = (uint16_t)(~p >> 16);
        m->logit_of[p >> 20] = (int16_t)logit;
        m->logit_of[~p >> 20] = (int16_t)-logit;
        p += (uint32_t)((uint64_t)p * ~p >> 40);
    }
    for (int history = 0; history < HISTORIES; history++) {
        meaning *it = &m->meanings[history];
        int ones = history >> ONES_SHIFT, zeros = history >> ZEROS_SHIFT & MOST_COUNTED;
        int chance = (4 * ones + 1) * CERTAIN / (4 * (ones + zeros) + 2);
        it->trust = (uint16_t)(!!ones + !!zeros);
        it->opinions[0] = m->logit_of[chance >> 4];
        it->opinions[1] = (chance - CERTAIN / 2) / 48;
        if (it->trust == 1) it->opinions[2] = it->opinions[0];
        if (history) it->opinions[3] = history & 1 ? NEWEST_BIT : -NEWEST_BIT;
        // A bit adds to its own count, and cuts the other to about a third: old news is worth less.
        int same = zeros, other = ones;
        for (int bit = 0; bit < 2; bit++, same = ones, other = zeros) {
            same += same < MOST_COUNTED;
            if (other > 2) other = (other + 5) / 3;
            int counts = bit ? same << 5 | other : other << 5 | same;
            it->after[bit] = (uint16_t)(counts << ZEROS_SHIFT | (history & 1) << 1 | bit);
        }
    }
}

static inline int model_chance(const model *m, int logit) {
    if (logit < -LOGIT_LIMIT) logit = -LOGIT_LIMIT;
    if (logit >= LOGIT_LIMIT) logit = LOGIT_LIMIT - 1;
    return m->chance_of[LOGIT_LIMIT + logit];
}

// `partial` is the bits of this byte so far, after a leading one.
static inline void model_find_buckets(model *m, uint32_t partial) {
    const uint32_t *clues = m->finder.clues;
    uint32_t hashes[CONTEXTS];
    for (uint32_t i = 0; i < CONTEXTS; i++) {
        uint32_t set = context_clues[m->kind][i];
        uint32_t guess = m->inputs[i].guess = (uint8_t)clues[set >> GUESS_SHIFT];
        uint32_t hash = (partial > 1 ? partial ^ guess >> 4 : 1) << 5 | i;
        for (set &= (1 << GUESS_SHIFT) - 1; hash = hash_in(hash, 0), set; set &= set - 1)
            hash += clues[__builtin_ctz(set)];
        hashes[i] = hash;
        if (i < FOLLOWED_CONTEXTS && partial == 1) {
            m->followed[i] = &m->followers[hash >> (32 - PLACE_BITS)];
            m->finder.clues[AFTER_0 + i] = *m->followed[i];
        }
        __builtin_prefetch(&m->buckets[hash >> (32 - BUCKET_BITS)]);
    }
    for (uint32_t i = 0; i < CONTEXTS; i++) {
        // It is one of two neighbours, or else replaces the less used of them.
        uint16_t check = (uint16_t)hashes[i];
        uint32_t index = hashes[i] >> (32 - BUCKET_BITS);
        bucket *found = &m->buckets[index], *other = &m->buckets[index ^ 1];
        if (found->check != check && (other->check == check || other->nodes[1] < found->nodes[1]))
            found = other;
        if (found->check != check) *found = (bucket){.nodes = {check}};
        m->inputs[i].nodes = found->nodes;
    }
}

// Moves to the last place where the latest bytes were seen, if more of them agree there.
static inline void model_find_match(model *m) {
    const uint8_t *end = m->bytes + m->count;
    uint32_t latest, length = 0;
    __builtin_memcpy(&latest, end - 4, 4);
    uint32_t *seen =
        &m->places[hash_in(0, latest >> 8 * (4 - SHORTEST_MATCH)) >> (32 - PLACE_BITS)];
    const uint8_t *earlier = m->bytes + *seen;
    while (length < LONGEST_MATCH && *--earlier == *--end) length++;
    if (length > m->match_length && length >= SHORTEST_MATCH) {
        m->match = *seen;
        m->match_length = length;
    }
    *seen = m->count;
    m->finder.clues[MATCH] = m->bytes[m->match];
}

// Codes one bit, and learns from it. `node` is `partial`, but of this half of the byte.
static inline uint32_t model_code_bit(model *m, uint32_t partial, uint32_t node, int bits_left) {
    // While the match holds, it poses as a history: so many of the bit that it expects.
    uint32_t expected = (m->finder.clues[MATCH] | 256) >> (bits_left - 1), strength = 0;
    if (expected >> 1 == partial) strength = m->match_length + 1;
    m->match_history = (uint16_t)(strength << (expected & 1 ? ONES_SHIFT : ZEROS_SHIFT));
    m->inputs[MATCH_INPUT].nodes = &m->match_history - node;

    // The sets of weights are chosen by what is known: which contexts have been seen, for one.
    uint32_t known = 0;
    for (int i = 0; i < TELLING_CONTEXTS; i++) known += known + !!m->inputs[i].nodes[node];
    lanes(*all)[256][INPUTS] = m->weights[m->kind];
    const uint32_t choices[WEIGHT_SETS] = {0,
                                           partial,
                                           known,
                                           strength * 2 + (expected & 1),
                                           m->finder.clues[SITUATION],
                                           m->finder.clues[BYTE_1]};
    lanes *sets[WEIGHT_SETS];
    for (int k = 0; k < WEIGHT_SETS; k++) sets[k] = all[k][choices[k]];

    lanes sum = {0};
    uint32_t below_root = 15U >> ((bits_left - 1) % 4 + 1);
    for (int i = 0; i < INPUTS; i++) {
        struct input *in = &m->inputs[i];
        in->history = &in->nodes[node ^ (in->guess >> bits_left & below_root)];
        const meaning *it = &m->meanings[*in->history];
        in->opinions = in->guess >> (bits_left - 1) & 1 ? -it->opinions : it->opinions;
        in->own_weights = &all[WEIGHT_SETS + it->trust][m->finder.clues[SITUATION]][i];
        lanes weights = *in->own_weights + sets[0][i] + sets[1][i] + sets[2][i] + sets[3][i] +
                        sets[4][i] + sets[5][i];
        sum += ((weights >> 8) + FIRST_WEIGHT) * in->opinions >> 4;
    }
    int logit = (sum[0] + sum[1] + sum[2] + sum[3]) >> 8, chance = model_chance(m, logit);

    // Secondary estimation: how far off such a guess has been, in a small context.
    uint32_t slot =
        hash_in((m->finder.clues[BYTE_1] << 8 | m->finder.clues[SITUATION]) << 8, partial) >>
        (32 - REFINEMENT_BITS);
    int32_t *refinement = &m->refinements[slot + (logit >> 9 & 15)];
    int refined = model_chance(m, logit + (*refinement >> 8));
    int bit = (int)m->coder->code_bit(m->coder, (uint32_t)refined | 1, CERTAIN),
        truth = -bit & (CERTAIN - 1);
    *refinement += (truth - refined) >> REFINEMENT_SHIFT;

    int miss = truth - chance;
    if (miss > CLOSE_ENOUGH || miss < -CLOSE_ENOUGH) {
        miss *=
            LAST_RATE + (int)(FIRST_RATE * RATE_HALVES_AT / (m->count_of_kind + RATE_HALVES_AT));
        for (int i = 0; i < INPUTS; i++) {
            lanes step = (m->inputs[i].opinions * (miss >> 8) + (1 << 11)) >> 12;
            *m->inputs[i].own_weights += step;
            sets[0][i] += step, sets[1][i] += step, sets[2][i] += step, sets[3][i] += step,
                sets[4][i] += step, sets[5][i] += step;
        }
    }
    for (struct input *in = m->inputs; in < m->inputs + CONTEXTS; in++)
        *in->history =
            m->meanings[*in->history].after[((uint32_t)bit ^ in->guess >> (bits_left - 1)) & 1];
    return (uint32_t)bit;
}

// Codes the next byte, and returns it.
static inline uint8_t model_code_byte(model *m) {
    model_find_match(m);
    uint32_t partial = 1, node = 1;
    for (int bits_left = 8; bits_left; bits_left--) {
        if (bits_left % 4 == 0) {
            model_find_buckets(m, partial);
            node = 1;
        }
        uint32_t bit = model_code_bit(m, partial, node, bits_left);
        partial += partial + bit;
        node += node + bit;
    }
    uint8_t byte = m->bytes[m->count++] = (uint8_t)partial;
    for (int i = 0; i < FOLLOWED_CONTEXTS; i++) *m->followed[i] = byte;
    m->count_of_kind++;
    m->match++;
    m->match_length += m->match_length < LONGEST_MATCH;
    if (byte != m->finder.clues[MATCH]) m->match_length = 0;
    find_clues(&m->finder, m->kind, byte, m->count);
    return byte;
}

// The mirror of the unpacker: runs the same models, but knows each bit and writes it.
#include "tool/pack/squeeze_parts.h"

#include "release/unpack_boot.h"
#include "release/unpack_model.h"
#include "tool/progress.h"
#include <math.h>
#include <string.h>

typedef struct {
    coder coder;
    arena *memory;
    LIST(uint8_t) out; // The bottom of the range, as one long number.
    uint8_t byte;      // Its next bit is the highest.
    double chance;     // Of this byte's bits so far. Only for the report.
} writer;

static uint32_t write_bit(coder *c, uint32_t ones, uint32_t total) {
    writer *w = (writer *)c;
    for (; c->range < CODER_LEAST_RANGE; c->range <<= 8) *LIST_PUSH(w->memory, w->out) = 0;
    uint32_t split = coder_split(c, ones, total), bit = w->byte >> 7;
    w->byte = (uint8_t)(w->byte << 1);
    w->chance *= (double)(bit ? ones : total - ones) / total;
    c->range = bit ? split : c->range - split;
    uint64_t carry = bit ? 0 : split;
    for (int i = w->out.count - 1; carry; i--, carry >>= 8) {
        carry += w->out.items[i];
        w->out.items[i] = (uint8_t)carry;
    }
    return bit;
}

static void write_decoder(writer *w, unpack_plan plan) {
    squeeze_bytes parts[] = {squeeze_part(DECODER), {(uint8_t *)&plan, sizeof plan}};
    squeeze_bytes plain = squeeze_join(w->memory, parts, COUNT_OF(parts));
    uint8_t *stage = (uint8_t *)arena_alloc(w->memory, UNPACK_BOOT_ROOM) + UNPACK_MARGIN;
    for (uint32_t i = 0; i < plain.size; i++) {
        w->byte = plain.bytes[i];
        boot_code_byte(&w->coder, stage + i, (uint8_t(*)[2])(stage + UNPACK_BOOT_COUNTS_AT));
    }
}

// Turns the distance at `at` into a place. The decoder turns it back at its last byte.
static void distance_to_place(uint8_t *bytes, uint32_t at) {
    uint32_t value;
    memcpy(&value, bytes + at, sizeof value);
    value = __builtin_bswap32(value + at + 3);
    memcpy(bytes + at, &value, sizeof value);
}

// Spoils `plain`, and says what each of its bytes cost.
static void write_content(writer *w, unpack_plan plan, uint8_t *plain, float *bits) {
    uint8_t *room = arena_alloc(w->memory, _Alignof(model) + sizeof(model) + plan.total);
    model *m = (model *)(room + -(uintptr_t)room % _Alignof(model));
    progress_meter meter = progress_begin("Compressing", NULL, plan.total);
    model_begin(m, &w->coder);
    for (; m->kind < KIND_STORED; m->kind++) {
        for (m->count_of_kind = 0; m->count_of_kind < plan.sizes[m->kind];) {
            uint32_t at = m->count;
            if (at + 4 <= plan.sizes[KIND_CODE] && x86_distance_left(&m->finder.x86) == 4)
                distance_to_place(plain, at);
            w->byte = plain[at];
            w->chance = 1;
            model_code_byte(m);
            bits[at] = (float)-log2(w->chance);
            if (at % PAGE == 0) progress_tell(&meter, at);
        }
    }
    progress_end(&meter);
}

size_t squeeze_estimate(const uint8_t *bytes, size_t size) {
    arena scratch = {0};
    writer w = {{write_bit, 1}, .memory = &scratch};
    unpack_plan plan = {.sizes[KIND_TABLE] = (uint32_t)size, .total = (uint32_t)size};
    write_content(&w, plan, arena_copy(&scratch, bytes, size), ARENA_NEW(&scratch, float, size));
    arena_free(&scratch);
    return (size_t)w.out.count;
}

static squeeze_pieces in_order_of_kind(arena *memory, squeeze_pieces pieces) {
    squeeze_pieces sorted = {0};
    for (content_kind kind = 0; kind < KINDS; kind++)
        for (int i = 0; i < pieces.count; i++)
            if (pieces.items[i].kind == kind) *LIST_PUSH(memory, sorted) = pieces.items[i];
    return sorted;
}

squeeze_payload squeeze_encode(arena *memory, squeeze_bytes loader, unpack_job job,
                               squeeze_pieces pieces) {
    pieces = in_order_of_kind(memory, pieces);
    job.pieces = (uint32_t)pieces.count;
    unpack_piece *list = ARENA_NEW(memory, unpack_piece, pieces.count);
    enum { LOADER, JOB, PIECE_LIST, PIECES };
    squeeze_bytes *parts = ARENA_NEW(memory, squeeze_bytes, PIECES + pieces.count);
    parts[LOADER] = loader;
    parts[JOB] = (squeeze_bytes){(uint8_t *)&job, sizeof job};
    parts[PIECE_LIST] = (squeeze_bytes){(uint8_t *)list, job.pieces * (uint32_t)sizeof *list};

    uint32_t first = loader.size + parts[JOB].size + parts[PIECE_LIST].size;
    unpack_plan plan = {.sizes[KIND_CODE] = first, .total = first};
    for (int i = 0; i < pieces.count; i++) {
        squeeze_piece piece = pieces.items[i];
        list[i] = (unpack_piece){piece.size, piece.to};
        parts[PIECES + i] = (squeeze_bytes){(uint8_t *)piece.bytes, piece.size};
        if (piece.kind == KIND_STORED) continue;
        job.first_stored++;
        plan.sizes[piece.kind] += piece.size;
        plan.total += piece.size;
    }
    squeeze_bytes plain = squeeze_join(memory, parts, PIECES + pieces.count);
    float *bits = ARENA_NEW(memory, float, plan.total);
    writer w = {{write_bit, 1}, .memory = memory};
    write_decoder(&w, plan);
    write_content(&w, plan, plain.bytes, bits);

    uint32_t at = first;
    for (int i = 0; i < pieces.count; i++)
        for (uint32_t k = 0; k < pieces.items[i].size; k++, at++)
            pieces.items[i].bits[k] = at < plan.total ? bits[at] : 8;
    squeeze_bytes stream[] = {{w.out.items, (uint32_t)w.out.count},
                              {plain.bytes + plan.total, plain.size - plan.total}};
    size_t room = UNPACK_BOOT_ROOM + sizeof(model) + 2 * (size_t)plan.total;
    return (squeeze_payload){squeeze_join(memory, stream, COUNT_OF(stream)),
                             squeeze_round_up(room, PAGE)};
}

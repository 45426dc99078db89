#include "upkr.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

// The first context of each kind of decision.
enum { IS_MATCH = 0, LITERAL = 1, NEW_OFFSET = 256, OFFSET = 257, LENGTH = 321, CONTEXTS = 385 };

enum { CERTAIN = 256, LEAST_STATE = 4096 }; // Chances are in 256ths.

// ---- The model ----

// All that the decoder knows between two tokens.
typedef struct {
    uint8_t chance_of_one[CONTEXTS];
    int distance;
    bool after_match;
} model;

typedef struct {
    int count;
    struct {
        int context;
        bool bit;
    } items[2 + CONTEXTS - OFFSET];
} decisions;

static const upkr_token END_MARKER = {.distance = -1};

static model model_at_start(void) {
    model m = {0};
    memset(m.chance_of_one, CERTAIN / 2, CONTEXTS);
    return m;
}

static void decide(decisions *d, int context, bool bit) {
    d->items[d->count].context = context;
    d->items[d->count++].bit = bit;
}

// Lowest bit first, each announced by a "more" bit. The leading 1 goes without saying.
static void decide_number(decisions *d, int context, int number) {
    for (; number > 1; number >>= 1, context += 2) {
        decide(d, context, true);
        decide(d, context + 1, number & 1);
    }
    decide(d, context, false);
}

// No context occurs twice in a token, so it can be priced before the model has learnt from it.
static void spell(const model *m, upkr_token token, decisions *d) {
    d->count = 0;
    decide(d, IS_MATCH, token.distance != 0);
    if (!token.distance) {
        for (int place = 7; place >= 0; place--)
            decide(d, (LITERAL << 8 | token.literal) >> (place + 1), token.literal >> place & 1);
        return;
    }
    bool is_end = token.distance == END_MARKER.distance;
    bool is_new = m->after_match || token.distance != m->distance;
    if (!m->after_match) decide(d, NEW_OFFSET, is_new);
    if (is_new) decide_number(d, OFFSET, is_end ? 1 : token.distance + 1);
    if (!is_end) decide_number(d, LENGTH, token.length);
}

static void learn(model *m, upkr_token token, const decisions *d) {
    for (int i = 0; i < d->count; i++) {
        uint8_t *chance = &m->chance_of_one[d->items[i].context];
        int change = d->items[i].bit ? (CERTAIN - *chance + 8) / 16 : -((*chance + 8) / 16);
        *chance = (uint8_t)(*chance + change);
    }
    m->after_match = token.distance != 0;
    if (m->after_match) m->distance = token.distance;
}

// The chance that the model gives to the `i`th decision as it was made.
static int chance_of(const model *m, const decisions *d, int i) {
    int one = m->chance_of_one[d->items[i].context];
    return d->items[i].bit ? one : CERTAIN - one;
}

// ---- The search ----
//
// What a token costs depends on every token before it, so the cheapest way to a position need not
// be the best to go on from. Each position therefore keeps several arrivals, each with its model.

enum { BIT = 1 << 14 }; // Costs are whole numbers, so that every machine finds the same parse.

typedef struct arrival {
    const struct arrival *from;
    upkr_token token;
    int cost;
    model model;
} arrival;

typedef struct {
    arrival *items;
    int count;
    int bar; // Once it is full: the cost of the dearest.
} position;

typedef struct {
    position *positions;
    int breadth;
    int cost_of_chance[CERTAIN];
} search;

static int price(const search *s, const arrival *from, upkr_token token, decisions *d) {
    spell(&from->model, token, d);
    int cost = from->cost;
    for (int i = 0; i < d->count; i++) cost += s->cost_of_chance[chance_of(&from->model, d, i)];
    return cost;
}

// The arrival that a newcomer must beat, or NULL if there is room. No one distance may fill a
// position, since it is cheap to repeat a distance and nobody knows yet which will be wanted.
static arrival *rival_of(const search *s, const position *at, int distance) {
    arrival *dearest = NULL, *dearest_alike = NULL;
    int alike = 0;
    for (arrival *a = at->items; a < at->items + at->count; a++) {
        if (!dearest || a->cost > dearest->cost) dearest = a;
        if (a->model.distance != distance) continue;
        if (!dearest_alike || a->cost > dearest_alike->cost) dearest_alike = a;
        alike++;
    }
    return alike > s->breadth / 4 ? dearest_alike : at->count == s->breadth ? dearest : NULL;
}

static void offer(const search *s, position *at, const arrival *from, upkr_token token) {
    decisions d;
    int cost = price(s, from, token, &d);
    if (at->count == s->breadth && cost >= at->bar) return;
    arrival *place = rival_of(s, at, token.distance ? token.distance : from->model.distance);
    if (place && cost >= place->cost) return;
    if (!place) place = &at->items[at->count++];
    *place = (arrival){from, token, cost, from->model};
    learn(&place->model, token, &d);
    at->bar = 0;
    for (int i = 0; i < at->count; i++)
        if (at->items[i].cost > at->bar) at->bar = at->items[i].cost;
}

static void offer_after_each(const search *s, int start, upkr_token token) {
    position *from = &s->positions[start];
    for (int i = 0; i < from->count; i++) offer(s, from + token.length, &from->items[i], token);
}

static upkr_tokens trace_back(arena *memory, const search *s, const position *end) {
    decisions d;
    const arrival *best = end->items;
    for (int i = 1; i < end->count; i++)
        if (price(s, &end->items[i], END_MARKER, &d) < price(s, best, END_MARKER, &d))
            best = &end->items[i];
    int count = 0;
    for (const arrival *a = best; a->from; a = a->from) count++;
    upkr_tokens tokens = {ARENA_NEW(memory, upkr_token, count), count, count};
    for (const arrival *a = best; a->from; a = a->from) tokens.items[--count] = a->token;
    return tokens;
}

upkr_tokens upkr_parse(arena *memory, const uint8_t *bytes, int size, int breadth) {
    arena scratch = {0};
    search s = {.positions = ARENA_NEW(&scratch, position, size + 1), .breadth = breadth};
    for (int i = 1; i < CERTAIN; i++)
        s.cost_of_chance[i] = (int)lround(BIT * log2((double)CERTAIN / i));
    for (int i = 0; i <= size; i++) s.positions[i].items = ARENA_NEW(&scratch, arrival, breadth);
    s.positions[0].items[s.positions[0].count++].model = model_at_start();

    for (int start = 0; start < size; start++) {
        offer_after_each(&s, start, (upkr_token){.length = 1, .literal = bytes[start]});
        for (int distance = 1; distance <= start; distance++)
            for (int i = start; i < size && bytes[i] == bytes[i - distance]; i++)
                offer_after_each(&s, start,
                                 (upkr_token){.distance = distance, .length = i - start + 1});
    }
    upkr_tokens tokens = trace_back(memory, &s, &s.positions[size]);
    arena_free(&scratch);
    return tokens;
}

// ---- The stream ----

// A decision's share of the 256 values of the state's low byte.
typedef struct {
    uint32_t first, width;
} interval;

upkr_bytes upkr_encode(arena *memory, const upkr_token *tokens, int count) {
    LIST(interval) intervals = {0};
    model m = model_at_start();
    for (int i = 0; i <= count; i++) {
        upkr_token token = i < count ? tokens[i] : END_MARKER;
        decisions d;
        spell(&m, token, &d);
        for (int k = 0; k < d.count; k++) {
            uint32_t width = (uint32_t)chance_of(&m, &d, k);
            *LIST_PUSH(memory, intervals) = (interval){d.items[k].bit ? 0 : CERTAIN - width, width};
        }
        learn(&m, token, &d);
    }

    // rANS is a stack: the last decision goes in first, and the bytes come out backwards.
    upkr_bytes out = {0};
    uint32_t state = LEAST_STATE;
    for (int i = intervals.count - 1; i >= 0; i--) {
        interval share = intervals.items[i];
        for (; state >= LEAST_STATE * share.width; state >>= 8)
            *LIST_PUSH(memory, out) = (uint8_t)state;
        state = CERTAIN * (state / share.width) + state % share.width + share.first;
    }
    for (; state; state >>= 8) *LIST_PUSH(memory, out) = (uint8_t)state;
    for (int i = 0, k = out.count - 1; i < k; i++, k--) {
        uint8_t first = out.items[i];
        out.items[i] = out.items[k];
        out.items[k] = first;
    }
    return out;
}

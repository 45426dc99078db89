// Lays the shaders out as kit/packed_shaders.h reads them. A piece is a run of units that always
// stand together, which is usually what is left of an included file.
#include "tool/pack/minify_parts.h"

#include "kit/packed_shaders.h"
#include <assert.h>
#include <ctype.h>

typedef LIST(uint8_t) byte_list;

typedef struct {
    minifier *m;
    byte_list lists, text;
    LIST(minify_span) pieces;
} store;

static void find_neighbours(const minifier *m) {
    for (int s = 0; s < m->shader_count; s++)
        for (int i = 0; i < m->shaders[s].count; i++) {
            mini_unit **at = &m->shaders[s].items[i], *unit = *at;
            mini_unit *before = i ? at[-1] : NULL,
                      *after = i + 1 < m->shaders[s].count ? at[1] : NULL;
            unit->before = !unit->users || unit->before == before ? before : NULL;
            unit->after = !unit->users || unit->after == after ? after : NULL;
            unit->users++;
        }
}

static bool is_joined(const mini_unit *unit, const mini_unit *next) {
    return unit->after == next && next->before == unit;
}

// Whether the two would be read as something else if they touched.
static bool need_space(const mini_word *left, const mini_word *right) {
    char last = left->text[strlen(left->text) - 1], first = *right->text;
    if (first == '+' || first == '-')
        return first == last || (left->is_number && strchr("eE", last));
    return (left->is_name || left->is_number) && (right->is_name || isdigit((unsigned char)first));
}

static void write_unit(store *s, const mini_unit *unit) {
    word_list words = minify_print(s->m, unit);
    for (int i = 0; i < words.count; i++) {
        if (i && need_space(words.items[i - 1], words.items[i]))
            *LIST_PUSH(s->m->memory, s->text) = ' ';
        for (const char *c = words.items[i]->text; *c; c++)
            *LIST_PUSH(s->m->memory, s->text) = (uint8_t)*c;
    }
}

static void write_piece(store *s, int shader, mini_unit *const *units, int count) {
    int start = s->text.count;
    for (int i = 0; i < count; i++) write_unit(s, units[i]);
    units[0]->piece = PACKED_OLD_PIECE + s->pieces.count;
    units[0]->piece_length = (size_t)(s->text.count - start);
    *LIST_PUSH(s->m->memory, s->text) = 0;
    *LIST_PUSH(s->m->memory, s->pieces) =
        (minify_span){units[0]->piece_length + 1, shader, units[0]->users};
}

static void write_number(store *s, int number) {
    assert(number <= UINT16_MAX);
    *LIST_PUSH(s->m->memory, s->lists) = (uint8_t)(number >> 8);
    *LIST_PUSH(s->m->memory, s->lists) = (uint8_t)number;
}

// Returns its length.
static size_t write_shader(store *s, int index) {
    const unit_list *shader = &s->m->shaders[index];
    size_t length = 0;
    for (int from = 0, to = 1; from < shader->count; from = to++) {
        while (to < shader->count && is_joined(shader->items[to - 1], shader->items[to])) to++;
        const mini_unit *first = shader->items[from];
        write_number(s, first->piece ? first->piece : PACKED_NEW_PIECE);
        if (!first->piece) write_piece(s, index, shader->items + from, to - from);
        length += first->piece_length;
    }
    write_number(s, PACKED_LIST_END);
    return length;
}

minified minify_store(minifier *m, arena *memory) {
    store s = {.m = m};
    minified result = {0};
    find_neighbours(m);
    for (int i = 0; i < m->shader_count; i++) {
        size_t length = write_shader(&s, i);
        if (length > result.longest) result.longest = length;
    }
    write_number(&s, PACKED_LIST_END);

    size_t lists = (size_t)s.lists.count;
    *LIST_PUSH(memory, result.spans) = (minify_span){lists, -1, m->shader_count};
    for (int i = 0; i < s.pieces.count; i++) *LIST_PUSH(memory, result.spans) = s.pieces.items[i];
    for (int i = 0; i < s.text.count; i++) *LIST_PUSH(m->memory, s.lists) = s.text.items[i];
    result.size = (size_t)s.lists.count;
    result.bytes = arena_copy(memory, s.lists.items, result.size);
    return result;
}

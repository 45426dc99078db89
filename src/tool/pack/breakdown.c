// Each byte of the executable is given to an account, which then pays what the byte cost to
// compress. A function that was inlined counts for its caller.
#include "tool/pack/breakdown.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { KIND_CODE, KIND_GLSL, KIND_DATA, KINDS } byte_kind;

typedef struct {
    const char *name;
    double bytes[KINDS], total;
} account;

typedef LIST(account) account_list;

typedef struct {
    arena *memory;
    const survey *found;
    const executable *made;
    const float *bits;
    bool *paid; // For each byte.
    account_list owners, shaders;
} ledger;

static void credit(ledger *l, account_list *list, const char *name, byte_kind kind, double bytes) {
    int i = 0;
    while (i < list->count && strcmp(list->items[i].name, name) != 0) i++;
    if (i == list->count) LIST_PUSH(l->memory, *list)->name = name;
    list->items[i].bytes[kind] += bytes;
    list->items[i].total += bytes;
}

// Returns the cost of those of the bytes that nobody had paid for.
static double charge(ledger *l, size_t from, size_t to, const char *owner, byte_kind kind) {
    double bytes = 0;
    for (size_t i = from; i < to && i < l->made->size; l->paid[i++] = true)
        if (!l->paid[i]) bytes += l->bits[i] / 8;
    credit(l, &l->owners, owner, kind, bytes);
    return bytes;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// `path` is within the production, or within src/ or shaders/.
static const char *owner_of(ledger *l, const char *path) {
    static const char *const owners[][2] = {
        {"kit/synth", "music"},
        {"kit/mixer", "music"},
        {"kit/sends", "music"},
        {"kit/limiter", "music"},
        {"kit/score", "music"},
        {"kit/stretch", "music"},
        {"kit/fourier", "music"},
        {"kit/pcm", "music"},
        {"release/song", "music"},
        {"release/vorbis", "music"},
        {"song.c", "music"},
        {"release/picture", "images"},
        {"post/loading", "engine: player"},
        {"release/", "engine: player"},
        {"platform/", "engine: player"},
        {"post/", "engine: post chain"},
        {"engine/post", "engine: post chain"},
        {"engine/lens", "engine: post chain"},
        {"kit/", "engine: kit"},
        {"base/", "engine: kit"},
        {"gfx/", "engine: gfx"},
        {"engine/", "engine: core"},
        {"wrap/", "engine: core"},
        {"import/", "engine: core"},
        {"transitions/", "transitions"},
    };
    for (int i = 0; i < COUNT_OF(owners); i++)
        if (starts_with(path, owners[i][0])) return owners[i][1];
    if (!starts_with(path, "scenes/")) return "common to scenes";
    path += strlen("scenes/");
    return arena_format(l->memory, "scene %.*s", (int)strcspn(path, "/.:"), path);
}

static const char *owner_of_source(ledger *l, const char *file) {
    const char *roots[] = {path_real(l->memory, l->found->opened->folder),
                           data_path(l->memory, "src")};
    for (int i = 0; i < COUNT_OF(roots); i++) {
        if (!starts_with(file, roots[i])) continue;
        const char *rest = file + strlen(roots[i]);
        if (*rest == '/') return owner_of(l, rest + strspn(rest, "/"));
    }
    if (strstr(file, "stb_image")) return "images";
    return strstr(file, "stb_vorbis") ? "music" : "engine: kit"; // The maths, from its headers.
}

static void charge_data(ledger *l, const data_pen *data) {
    const uint8_t *found =
        memmem(l->made->bytes, l->made->size, data->bytes.items, (size_t)data->bytes.count);
    for (int i = 0; found && i < data->spans.count; i++) {
        const data_span *span = &data->spans.items[i];
        size_t base = (size_t)(found - l->made->bytes);
        int end = i + 1 < data->spans.count ? span[1].start : data->bytes.count;
        double bytes = charge(l, base + (size_t)span->start, base + (size_t)end,
                              span->owner ? span->owner : owner_of(l, span->shader),
                              span->shader ? KIND_GLSL : KIND_DATA);
        if (span->shader) credit(l, &l->shaders, span->shader, KIND_GLSL, bytes);
    }
}

static const char *next_line(const char *line) {
    return line + strcspn(line, "\n") + (strchr(line, '\n') != NULL);
}

// A line is `ADDRESS TYPE NAME`, then perhaps a tab and `FILE:LINE`. A function ends at the next.
static void charge_functions(ledger *l, size_t address, size_t size, size_t offset) {
    const char *owner = "engine: player";
    size_t from = address;
    for (const char *line = l->made->symbols; *line; line = next_line(line)) {
        size_t at = strtoull(line, NULL, 16), name_end = strcspn(line, "\t\n");
        if (at < address || at >= address + size || line[name_end] != '\t') continue;
        charge(l, from - address + offset, at - address + offset, owner, KIND_CODE);
        const char *file = line + name_end + 1;
        owner = owner_of_source(l, arena_string(l->memory, file, strcspn(file, "\n")));
        from = at;
    }
    charge(l, from - address + offset, size + offset, owner, KIND_CODE);
}

// A line is `INDEX NAME SIZE ADDRESS ADDRESS OFFSET`.
static void charge_sections(ledger *l) {
    for (const char *line = l->made->sections; *line; line = next_line(line)) {
        char name[64];
        size_t size = 0, address = 0, offset = 0;
        if (sscanf(line, "%*d %63s %zx %zx %*x %zx", name, &size, &address, &offset) != 4) continue;
        if (strcmp(name, ".text") == 0) charge_functions(l, address, size, offset);
        if (starts_with(name, ".rodata") || strcmp(name, ".rdata") == 0 ||
            strcmp(name, ".data") == 0)
            charge(l, offset, offset + size, "all C's constants and names", KIND_DATA);
    }
    charge(l, 0, l->made->size, "headers and imports", KIND_DATA);
}

static int by_cost(const void *first, const void *second) {
    const account *a = first, *b = second;
    return a->total != b->total ? (a->total < b->total) - (a->total > b->total)
                                : strcmp(a->name, b->name);
}

static void print_account(const account *line) {
    printf("%-32s", line->name);
    for (int kind = 0; kind < KINDS; kind++)
        printf(line->bytes[kind] >= 0.5 ? "%9.0f" : "         ", line->bytes[kind]);
    printf("%9.0f\n", line->total);
}

void breakdown_print(const data_pen *data, const executable *made, const squeezed *packed) {
    ledger l = {data->memory, data->found, made, packed->bits,
                .paid = ARENA_NEW(data->memory, bool, made->size)};
    charge_data(&l, data);
    charge_sections(&l);
    double unpacker = (double)packed->size;
    for (int i = 0; i < l.owners.count; i++) unpacker -= l.owners.items[i].total;
    credit(&l, &l.owners, "unpacker", KIND_CODE, unpacker);

    if (l.shaders.count) qsort(l.shaders.items, (size_t)l.shaders.count, sizeof(account), by_cost);
    printf("%-59s%9s\n", "Shader", "Bytes");
    for (int i = 0; i < l.shaders.count; i++)
        printf("%-59s%9.0f\n", l.shaders.items[i].name, l.shaders.items[i].total);

    qsort(l.owners.items, (size_t)l.owners.count, sizeof(account), by_cost);
    printf("\n%-32s%9s%9s%9s%9s\n", "Part", "Code", "GLSL", "Data", "Bytes");
    account sum = {.name = "Total", .total = (double)packed->size};
    for (const account *line = l.owners.items; line < l.owners.items + l.owners.count; line++) {
        if (line->total >= 0.5) print_account(line);
        for (int kind = 0; kind < KINDS; kind++) sum.bytes[kind] += line->bytes[kind];
    }
    print_account(&sum);
}

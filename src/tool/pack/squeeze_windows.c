// Takes a PE file apart, and makes the outer one. That has one section, which reaches over the
// inner one's addresses and on to the decoder's room. Offsets are from Microsoft's "PE Format".
#include "tool/pack/squeeze_parts.h"

#include <inttypes.h>
#include <string.h>

enum { SIGNATURE_POINTER = 60, SIGNATURE = 'P' | 'E' << 8, AMD64 = 0x8664, PE32_PLUS = 0x20B };
enum { IMPORT_DIRECTORY = 1, TLS_DIRECTORY = 9, LARGEST_IMAGE = 1 << 30 };
enum { FILE_BLOCK = 512, BASE_STEP = 65536 };

typedef struct {
    uint32_t address, size;
} pe_directory;

// From the signature to the directory of imports.
typedef struct {
    uint32_t signature;
    uint16_t machine, sections;
    uint32_t time_and_symbols[3];
    uint16_t optional_size, flags;
    uint16_t magic, linker_version;
    uint32_t content_sizes[3], entry, code_address;
    uint64_t base;
    uint32_t section_alignment, file_alignment;
    uint16_t system_version[2], image_version[2], subsystem_version[2];
    uint32_t reserved, image_size, headers_size, checksum;
    uint16_t subsystem, dll_flags;
    uint64_t stack_and_heap[4];
    uint32_t loader_flags, directory_count;
    pe_directory directories[IMPORT_DIRECTORY + 1];
} pe_header;

typedef struct {
    char name[8];
    uint32_t size, address, file_size, file_offset, relocations_and_lines[3], flags;
} pe_section;

typedef struct {
    uint32_t lookups, time_and_forwarder[2], name, table;
} pe_import;

// ---- The inner file ----

typedef struct {
    arena *memory;
    squeeze_piece file;
    pe_header header;
    uint8_t *image; // As Windows would lay it out.
    bool is_damaged;
} reader;

static void read_file(reader *r, uint64_t at, void *into, size_t size) {
    if (at + size > r->file.size)
        r->is_damaged = true;
    else
        memcpy(into, r->file.bytes + at, size);
}

// Moves bytes out of the image, so that they cost nothing there.
static void take(reader *r, uint64_t at, void *into, size_t size) {
    memset(into, 0, size);
    if (at > r->header.image_size || at + size > r->header.image_size) {
        r->is_damaged = true;
        return;
    }
    memcpy(into, r->image + at, size);
    memset(r->image + at, 0, size);
}

typedef LIST(uint8_t) byte_list;

static void put_place(reader *r, byte_list *list, uint32_t at) {
    for (int i = 0; i < 4; i++) *LIST_PUSH(r->memory, *list) = (uint8_t)(at >> 8 * i);
}

static void take_name(reader *r, uint64_t at, byte_list *list) {
    do take(r, at++, LIST_PUSH(r->memory, *list), 1);
    while (list->items[list->count - 1]);
}

// Windows' tables of imports become unpack_job's list of names, which is far smaller. An import by
// number has its top bit set, and so is outside the image.
static byte_list take_imports(reader *r) {
    byte_list names = {0};
    pe_import library;
    for (uint64_t at = r->header.directories[IMPORT_DIRECTORY].address; at; at += sizeof library) {
        take(r, at, &library, sizeof library);
        if (!library.table) break;
        put_place(r, &names, library.table);
        take_name(r, library.name, &names);
        for (uint64_t offset = 0, function, copy;; offset += sizeof function) {
            take(r, library.table + offset, &function, sizeof function);
            if (library.lookups) take(r, library.lookups + offset, &copy, sizeof copy);
            if (!function) break;
            uint16_t hint;
            take(r, function, &hint, sizeof hint);
            take_name(r, function + sizeof hint, &names);
        }
        *LIST_PUSH(r->memory, names) = 0;
    }
    put_place(r, &names, 0);
    return names;
}

// Fills `r->header` and `r->image`, and lists the sections.
static bool read_sections(reader *r, squeeze_pieces *sections, error *err) {
    uint32_t start = 0;
    pe_directory tls = {0};
    const pe_header *h = &r->header;
    read_file(r, SIGNATURE_POINTER, &start, sizeof start);
    read_file(r, start, &r->header, sizeof r->header);
    if (h->signature != SIGNATURE || h->machine != AMD64 || h->image_size > LARGEST_IMAGE)
        return FAIL(err, "cannot compress this: it is not an x86-64 executable of under 1 GB");
    if (h->directory_count > TLS_DIRECTORY)
        read_file(r, start + offsetof(pe_header, directories) + TLS_DIRECTORY * sizeof tls, &tls,
                  sizeof tls);
    if (tls.size)
        return FAIL(err, "cannot compress a Windows program with thread-local variables; "
                         "do without them");

    r->image = arena_alloc(r->memory, h->image_size);
    uint64_t table = start + offsetof(pe_header, magic) + h->optional_size;
    for (size_t i = 0; i < h->sections; i++) {
        pe_section s = {0};
        read_file(r, table + i * sizeof s, &s, sizeof s);
        uint32_t size = s.size < s.file_size ? s.size : s.file_size;
        r->is_damaged |= (uint64_t)s.address + size > h->image_size;
        if (!r->is_damaged) read_file(r, s.file_offset, r->image + s.address, size);
        if (!r->is_damaged)
            *LIST_PUSH(r->memory, *sections) = (squeeze_piece){
                r->image + s.address, r->file.bits + s.file_offset, size, .to = s.address};
    }
    return true;
}

// ---- The outer file ----

// The start of the section: all that Windows needs to find the loader's two functions.
typedef struct {
    uint64_t table[3];
    char load_library[2 + 14], find_function[2 + 16], library[14];
    pe_import imports[2];
} outer_imports;

// The PE header lies over the DOS header, whose SIGNATURE_POINTER is the unread `code_address`.
typedef struct {
    char dos[SIGNATURE_POINTER - offsetof(pe_header, code_address)];
    pe_header pe;
    pe_section section;
} outer_headers;

_Static_assert(sizeof(outer_headers) == 208 && sizeof(outer_imports) == 112, "see unpack.cmake");

#define IMPORTS_PLACE(field) (UNPACK_WINDOWS_FUNCTIONS + (uint32_t)offsetof(outer_imports, field))

static squeeze_bytes wrap(arena *memory, const pe_header *inner, uint32_t inner_size,
                          squeeze_payload payload, error *err) {
    enum { NO_RELOCATIONS = 1, RUNS = 2, LARGE_ADDRESSES = 0x20, NX_COMPATIBLE = 0x100 };
    const uint32_t read_write_execute_code = 0xE0000020;

    outer_imports imports = {
        .table = {IMPORTS_PLACE(load_library), IMPORTS_PLACE(find_function)},
        .load_library = "\0\0LoadLibraryA",
        .find_function = "\0\0GetProcAddress",
        .library = "kernel32.dll",
        .imports = {{.name = IMPORTS_PLACE(library), .table = IMPORTS_PLACE(table)}}};
    squeeze_bytes parts[] = {{(uint8_t *)&imports, sizeof imports}, squeeze_part(WINDOWS_BOOT)};
    squeeze_bytes boot = squeeze_join(memory, parts, COUNT_OF(parts));
    uint32_t size = (uint32_t)(sizeof(outer_headers) + boot.size + sizeof(unpack_boot_plan) +
                               payload.stream.size - UNPACK_BOOT_AT);
    uint32_t below = squeeze_round_up(PAGE + size, BASE_STEP);
    if (inner->base < (uint64_t)below + BASE_STEP) {
        error_write(err, (place){0},
                    "the unpacker has no room below the base 0x%" PRIx64
                    "; link with a higher --image-base",
                    inner->base);
        return (squeeze_bytes){0};
    }
    uint32_t room_at = squeeze_round_up(below + inner_size, PAGE), end = room_at + payload.room;

    outer_headers headers = {
        .dos = "MZ",
        .pe = {.signature = SIGNATURE,
               .machine = AMD64,
               .sections = 1,
               .optional_size = sizeof(pe_header) - offsetof(pe_header, magic),
               .flags = NO_RELOCATIONS | RUNS | LARGE_ADDRESSES,
               .magic = PE32_PLUS,
               .entry = PAGE + sizeof imports,
               .code_address = offsetof(outer_headers, pe),
               .base = inner->base - below,
               .section_alignment = PAGE,
               .file_alignment = FILE_BLOCK,
               .system_version = {6},
               .subsystem_version = {6},
               .image_size = end,
               .headers_size = FILE_BLOCK,
               .subsystem = inner->subsystem,
               .dll_flags = NX_COMPATIBLE,
               .directory_count = COUNT_OF(inner->directories),
               .directories[IMPORT_DIRECTORY] = {IMPORTS_PLACE(imports), sizeof imports.imports}},
        .section = {".orrery", end - PAGE, PAGE, size, FILE_BLOCK,
                    .flags = read_write_execute_code}};
    memcpy(headers.pe.stack_and_heap, inner->stack_and_heap, sizeof inner->stack_and_heap);
    squeeze_wrapping wrapping = {{(uint8_t *)&headers, sizeof headers}, boot, room_at};
    return squeeze_wrap(memory, wrapping, payload);
}

squeeze_bytes squeeze_windows(arena *memory, squeeze_piece executable, error *err) {
    reader r = {.memory = memory, .file = executable};
    squeeze_pieces sections = {0}, pieces = {0};
    if (!read_sections(&r, &sections, err)) return (squeeze_bytes){0};
    byte_list names = take_imports(&r);
    if (r.is_damaged) {
        error_write(err, (place){0},
                    "cannot compress this Windows program: it is damaged, or "
                    "imports a function by number");
        return (squeeze_bytes){0};
    }
    for (int i = 0; i < sections.count; i++) {
        squeeze_piece section = sections.items[i];
        while (section.size && !section.bytes[section.size - 1]) section.size--;
        squeeze_sort(memory, section, &pieces);
    }
    // The names go just past the image, and their cost counts as the unpacker's.
    unpack_job job = {
        .entry = r.header.entry, .imports = r.header.image_size, .image = r.header.base};
    *LIST_PUSH(memory, pieces) = (squeeze_piece){names.items, ARENA_NEW(memory, float, names.count),
                                                 (uint32_t)names.count, job.imports, KIND_TEXT};
    squeeze_payload payload = squeeze_encode(memory, squeeze_part(WINDOWS_LOADER), job, pieces);
    return wrap(memory, &r.header, job.imports + (uint32_t)names.count, payload, err);
}

// Turns a WebAssembly module into a MicroW8 cart: `pack_cart IN.wasm OUT.uw8`.
// It writes nothing unless the cart fits in 256 bytes.
#include "upkr.h"
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { CART_LIMIT = 256, MODULE_LIMIT = 4096, PACKED_FORMAT = 2, SEARCH_BREADTH = 64 };
enum { FUNCTION_SECTION = 3 };

static const uint8_t wasm_header[] = {0, 'a', 's', 'm', 1, 0, 0, 0};

// Where the cart's own sections begin, or -1. The types and imports before them are left out,
// since the machine supplies its own.
static int find_own_sections(const uint8_t *module, int size) {
    int at = sizeof wasm_header;
    if (size < at || memcmp(module, wasm_header, sizeof wasm_header) != 0) return -1;
    while (at + 2 < size && module[at] < FUNCTION_SECTION) {
        int length = module[at + 1] & 0x7f; // LEB128: two bytes are enough within the limit.
        bool is_long = module[at + 1] & 0x80;
        if (is_long) length |= module[at + 2] << 7;
        at += 2 + is_long + length;
    }
    return at < size ? at : -1;
}

static bool write_cart(const char *path, upkr_bytes stream) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written =
        fputc(PACKED_FORMAT, file) != EOF && fwrite(stream.items, (size_t)stream.count, 1, file);
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
    if (argc != 3) return fputs("Usage: pack_cart IN.wasm OUT.uw8\n", stderr), 2;
    FILE *file = fopen(argv[1], "rb");
    if (!file) return perror(argv[1]), 1;
    uint8_t module[MODULE_LIMIT];
    int size = (int)fread(module, 1, sizeof module, file);
    fclose(file);
    int start = size < MODULE_LIMIT ? find_own_sections(module, size) : -1;
    if (start < 0) {
        fprintf(stderr, "%s: not a WebAssembly module of under %d bytes\n", argv[1], MODULE_LIMIT);
        return 1;
    }

    arena memory = {0};
    upkr_tokens tokens = upkr_parse(&memory, module + start, size - start, SEARCH_BREADTH);
    upkr_bytes stream = upkr_encode(&memory, tokens.items, tokens.count);
    int cart_size = 1 + stream.count;
    bool fits = cart_size <= CART_LIMIT, ok = fits && write_cart(argv[2], stream);
    if (ok)
        printf("%s: %d bytes of sections in a cart of %d\n", argv[2], size - start, cart_size);
    else if (fits)
        perror(argv[2]);
    else
        fprintf(stderr, "%s: packs to %d bytes; lose %d\n", argv[1], cart_size,
                cart_size - CART_LIMIT);
    arena_free(&memory);
    return !ok;
}

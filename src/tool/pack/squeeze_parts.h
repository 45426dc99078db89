// What the files behind squeeze.h share. The layout of their result is in release/unpack_format.h.
#pragma once

#include "release/unpack_format.h"
#include "tool/pack/squeeze.h"

enum { PAGE = 4096 };

typedef struct {
    uint8_t *bytes;
    uint32_t size;
} squeeze_bytes;

// The unpacker, as cmake/unpack.cmake built it. All are empty if the tool is not for x86-64.
typedef enum { LINUX_BOOT, WINDOWS_BOOT, DECODER, LINUX_LOADER, WINDOWS_LOADER } squeeze_part_name;
squeeze_bytes squeeze_part(squeeze_part_name name);

// Bytes that the loader must put somewhere. `bits` is where to say what each of them cost.
typedef struct {
    const uint8_t *bytes;
    float *bits;
    uint32_t size, to;
    content_kind kind;
} squeeze_piece;

typedef LIST(squeeze_piece) squeeze_pieces;

// Cuts `whole` wherever its kind of content changes, and appends the cuts to `pieces`.
void squeeze_sort(arena *memory, squeeze_piece whole, squeeze_pieces *pieces);

typedef struct {
    squeeze_bytes stream; // With the stored bytes after it. Always longer than UNPACK_BOOT_AT.
    uint32_t room;        // How much memory the unpacker needs, in whole pages.
} squeeze_payload;

squeeze_payload squeeze_encode(arena *memory, squeeze_bytes loader, unpack_job job,
                               squeeze_pieces pieces);

// What differs between the systems. `boot` is the first stage, with anything that goes before it.
typedef struct {
    squeeze_bytes headers, boot;
    uint32_t room_at; // From the start of the file in memory.
} squeeze_wrapping;

squeeze_bytes squeeze_wrap(arena *memory, squeeze_wrapping wrapping, squeeze_payload payload);

static inline uint32_t squeeze_round_up(size_t size, uint32_t step) {
    return (uint32_t)((size + step - 1) / step * step);
}

// The parts end to end.
squeeze_bytes squeeze_join(arena *memory, const squeeze_bytes *parts, int count);

// `executable` is the whole file. On failure the result is empty.
squeeze_bytes squeeze_linux(arena *memory, squeeze_piece executable, error *err);
squeeze_bytes squeeze_windows(arena *memory, squeeze_piece executable, error *err);

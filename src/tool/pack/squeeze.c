#include "tool/pack/squeeze_parts.h"

#include <string.h>

enum { LARGEST_EXECUTABLE = 512 << 20 }; // So that every place fits in 32 bits.

squeeze_bytes squeeze_join(arena *memory, const squeeze_bytes *parts, int count) {
    size_t size = 0;
    for (int i = 0; i < count; i++) size += parts[i].size;
    squeeze_bytes whole = {arena_alloc(memory, size), 0};
    for (int i = 0; i < count; whole.size += parts[i++].size)
        memcpy(whole.bytes + whole.size, parts[i].bytes, parts[i].size);
    return whole;
}

squeeze_bytes squeeze_wrap(arena *memory, squeeze_wrapping wrapping, squeeze_payload payload) {
    unpack_boot_plan plan = {wrapping.room_at,
                             squeeze_part(DECODER).size + (uint32_t)sizeof(unpack_plan)};
    uint32_t before_boot = UNPACK_BOOT_AT - wrapping.headers.size;
    squeeze_bytes parts[] = {
        wrapping.headers,
        {payload.stream.bytes, before_boot},
        wrapping.boot,
        {(uint8_t *)&plan, sizeof plan},
        {payload.stream.bytes + before_boot, payload.stream.size - before_boot}};
    return squeeze_join(memory, parts, COUNT_OF(parts));
}

bool squeeze(arena *memory, const uint8_t *executable, size_t size, squeezed *result, error *err) {
    if (!squeeze_part(DECODER).size)
        return FAIL(err, "this build of Orrery has no unpacker; pack on an x86-64 machine");
    if (size > LARGEST_EXECUTABLE)
        return FAIL(err, "the executable is over %d MB; use smaller music or images",
                    LARGEST_EXECUTABLE >> 20);

    squeeze_piece whole = {executable, ARENA_NEW(memory, float, size), .size = (uint32_t)size};
    bool is_pe = size >= 2 && memcmp(executable, "MZ", 2) == 0;
    arena scratch = {0};
    squeeze_bytes file = (is_pe ? squeeze_windows : squeeze_linux)(&scratch, whole, err);
    if (file.size)
        *result = (squeezed){arena_copy(memory, file.bytes, file.size), file.size, whole.bits};
    arena_free(&scratch);
    return file.size > 0;
}

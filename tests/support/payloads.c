#include "payloads.h"

#include <orrery/noise.h>
#include <string.h>
#include <sys/stat.h>

static uint8_t pick(const char *choices, uint32_t chance) {
    return (uint8_t)choices[chance % strlen(choices)];
}

void payload_fill(uint8_t *bytes, size_t from, size_t to, payload_sort sort, uint32_t seed) {
    for (size_t i = from; i < to; i++) {
        uint32_t chance = hash_pcg(hash_pcg(seed) + (uint32_t)i);
        float value = sinf((float)(i & ~(size_t)3) / 200);
        switch (sort) {
        case NOISE: bytes[i] = (uint8_t)chance; break;
        case ONE_BYTE: bytes[i] = seed & 1 ? 0 : (uint8_t)seed; break;
        case FLOATS: bytes[i] = ((uint8_t *)&value)[i % 4]; break;
        case SHADER: bytes[i] = pick("((([]));,.*+=abxyz015\x80\x81", chance); break;
        case INSTRUCTIONS:
            bytes[i] = pick("\xE8\xE8\x48\x8B\x89\x0F\xF3\x05\x24\xFF", chance);
            break;
        default: bytes[i] = from ? bytes[i - 1 - seed % from] : 0;
        }
    }
}

file_bytes payload_mixed(test *t, uint32_t seed) {
    enum { STRETCHES = 10, LONGEST = 12000 };
    file_bytes all = {arena_alloc(&t->memory, STRETCHES * LONGEST), 0};
    for (int i = 0; i < STRETCHES; i++) {
        seed = hash_pcg(seed);
        size_t end = all.size + (hash_pcg(seed + 1) % LONGEST >> (seed >> 31) * 4);
        payload_fill(all.bytes, all.size, end, hash_pcg(seed + 2) % PAYLOAD_SORTS, seed);
        all.size = end;
    }
    return all;
}

file_bytes payload_read(test *t, const char *path) {
    file_bytes file;
    CHECK_OK(t, file_read(&t->memory, path, 64 * MEBIBYTE, &file, &t->err));
    return file;
}

squeezed payload_squeeze(test *t, file_bytes executable, const char *path) {
    squeezed small;
    CHECK_OK(t, squeeze(&t->memory, executable.bytes, executable.size, &small, &t->err));
    test_write_bytes(path, small.bytes, small.size);
    chmod(path, 0555);
    return small;
}

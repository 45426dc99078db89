// For telling whether data is what it was: 64-bit FNV-1a. Start from zero.
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t fingerprint_bytes(uint64_t print, const void *bytes, size_t size) {
    print ^= 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        print = (print ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return print;
}

static inline uint64_t fingerprint_number(uint64_t print, double number) {
    return fingerprint_bytes(print, &number, sizeof number);
}

// Accepts NULL.
static inline uint64_t fingerprint_text(uint64_t print, const char *text) {
    return fingerprint_bytes(print, text, text ? strlen(text) : 0);
}

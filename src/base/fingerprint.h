// For telling whether data is what it was: after 64-bit FNV-1a. Start from zero.
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t fingerprint_byte(uint64_t print, uint8_t byte) {
    return (print ^ byte) * 0x100000001B3U + 1; // The one keeps leading zeros from vanishing.
}

static inline uint64_t fingerprint_span(uint64_t print, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) print = fingerprint_byte(print, (uint8_t)text[i]);
    return print;
}

// Accepts NULL.
static inline uint64_t fingerprint_text(uint64_t print, const char *text) {
    return fingerprint_span(print, text, text ? strlen(text) : 0);
}

static inline uint64_t fingerprint_numbers(uint64_t print, const double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        for (int shift = 0; shift < 64; shift += 8)
            print = fingerprint_byte(print, (uint8_t)(bits >> shift));
    }
    return print;
}

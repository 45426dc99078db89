// An encoder for Dennis Ranke's upkr, in the settings that MicroW8 uses: LZ77 whose every decision
// is one bit, coded by adaptive binary rANS. The search is made for a few kilobytes at most.
#pragma once

#include <orrery/arena.h>
#include <stdint.h>

// Copies `length` bytes from `distance` back; or, with no distance, is the one byte `literal`.
typedef struct {
    int distance, length;
    uint8_t literal;
} upkr_token;

typedef LIST(upkr_token) upkr_tokens;
typedef LIST(uint8_t) upkr_bytes;

// The cheapest tokens found for `bytes`, following up to `breadth` parses through each position.
upkr_tokens upkr_parse(arena *memory, const uint8_t *bytes, int size, int breadth);

// The stream, with its end marker. A decoder reads no byte beyond it.
upkr_bytes upkr_encode(arena *memory, const upkr_token *tokens, int count);
